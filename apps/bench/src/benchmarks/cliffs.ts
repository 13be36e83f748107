// Formats, data and fetches that should not cost much more than the plain case.

import { workloads, type WorkloadId } from '../../peers/peers.mjs';
import type { Variation } from '../job.js';
import type { Entrant, Race } from '../race.js';
import { onDevice } from '../runners.js';
import * as vary from '../variations.js';

type Variant = [name: string, variations: Variation[], target?: number];

/** The plain case, then each variant compared with it. `common` applies to all of them. */
export function against(plain: string, variants: Variant[], common: Variation[] = []): Entrant[] {
  return [
    { name: plain, prepare: onDevice(...common) },
    ...variants.map(([name, variations, target]) => ({
      name,
      prepare: onDevice(...common, ...variations),
      versus: plain,
      target,
    })),
  ];
}

function race(topic: string, workload: WorkloadId, title: string, entrants: Entrant[]): Race {
  return { id: `${topic}-${workload}`, title: `${title}: ${workloads[workload].title}`, workload, entrants };
}

/** Texel values, formats and shapes. */
export const CLIFFS: Race[] = [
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
