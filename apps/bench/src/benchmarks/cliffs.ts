// Settings, formats and data that should not cost much more than the plain case.

import { SIDE, workloads, type Input, type WorkloadId } from '../../peers/peers.mjs';
import type { Variation } from '../job.js';
import type { Entrant, Race } from '../race.js';
import { onDevice } from '../runners.js';
import * as vary from '../variations.js';

type Variant = [name: string, variations: Variation[], target?: number];

/** The plain case, then each variant compared with it. */
function against(plain: string, variants: Variant[]): Entrant[] {
  return [
    { name: plain, prepare: onDevice() },
    ...variants.map(([name, variations, target]) => ({
      name,
      prepare: onDevice(...variations),
      versus: plain,
      target,
    })),
  ];
}

function addressModes(...common: Variation[]): Entrant[] {
  const target = 0.75;
  return against('clamp', [
    ['normalised clamp', [vary.normalised], target],
    ['normalised wrap', [vary.normalised, vary.addressed('cudaAddressModeWrap'), ...common], target],
    ['normalised mirror', [vary.normalised, vary.addressed('cudaAddressModeMirror'), ...common], target],
    ['border', [vary.addressed('cudaAddressModeBorder'), ...common], target],
  ]);
}

/** Moves the fetches a quarter of the image to the right and down, which takes about a fifth of them off it. */
function pastTheEdges(input: Input): Input {
  const [x, y] = [input.x, input.y].map((column) => column.map((at) => at + SIDE / 4));
  return { ...input, x, y };
}

function race(topic: string, workload: WorkloadId, title: string, entrants: Entrant[]): Race {
  return { id: `${topic}-${workload}`, title: `${title}: ${workloads[workload].title}`, workload, entrants };
}

/** Address modes, texel values, formats and shapes. */
export const CLIFFS: Race[] = [
  ...(['A', 'C', 'D'] as const).map((workload) => race('modes', workload, 'address modes', addressModes())),
  ...(['A', 'C'] as const).map((workload) => ({
    ...race('edges', workload, 'address modes, past the edges', addressModes(vary.unlikeReference)),
    adapt: pastTheEdges,
  })),
  ...(['A', 'D'] as const).map((workload) =>
    race(
      'data',
      workload,
      'texel values',
      against('noise', [
        ['CT-like', [vary.scanTexels], 0.85],
        ['mixed signs', [vary.signedTexels], 0.85],
        ['half zeros', [vary.sparseTexels], 0.85],
      ]),
    ),
  ),
  race(
    'formats',
    'A',
    'formats',
    against('float', [
      ['half', [vary.halfTexels]],
      ['16-bit', [vary.shortTexels]],
      ['8-bit', [vary.byteTexels]],
      ['float2', [vary.floatTexels(2)]],
      ['float4', [vary.floatTexels(4)]],
    ]),
  ),
  race(
    'shapes',
    'C',
    'fetch functions and compression',
    against('tex2D', [
      ['tex2DLayered', [vary.layered], 0.5],
      ['texCubemap', [vary.cubemap({ seamless: false })], 0.5],
      ['texCubemap, seamless', [vary.cubemap({ seamless: true })], 0.5],
      ['BC7', [vary.bc7], 0.5],
      ['tex2DLod between levels', [vary.betweenLevels], 0.25],
    ]),
  ),
];
