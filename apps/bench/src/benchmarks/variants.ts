// Formats, data and fetches that should not cost much more than the plain case.

import type { Variation } from '../job.js';
import type { Case } from '../benchmark.js';
import type { Comparison } from '../comparison.js';
import { onDevice } from '../runners.js';
import * as vary from '../variations.js';
import { workloads, type WorkloadId } from '../workloads/index.js';

type Variant = [name: string, variations: Variation[]];

/** The plain case, then each variant compared with it. `common` applies to all of them. */
export function withVariants(plain: string, variants: Variant[], common: Variation[] = []): Case[] {
  return [
    { name: plain, prepare: onDevice(...common) },
    ...variants.map(([name, variations]) => ({
      name,
      prepare: onDevice(...common, ...variations),
      versus: plain,
    })),
  ];
}

function comparison(topic: string, workload: WorkloadId, title: string, cases: Case[]): Comparison {
  return { id: `${topic}-${workload}`, title: `${title}: ${workloads[workload].title}`, workload, cases };
}

/** Texel values, formats and shapes. */
export const VARIANTS: Comparison[] = [
  ...(['rotate-float', 'volume-rays'] as const).map((workload) =>
    comparison(
      'data',
      workload,
      'texel values',
      withVariants('noise', [
        ['CT-like', [vary.scanTexels]],
        ['mixed signs', [vary.signedTexels]],
        ['half zeros', [vary.sparseTexels]],
      ]),
    ),
  ),
  comparison(
    'formats',
    'rotate-float',
    'formats',
    withVariants('float', [
      ['half', [vary.halfTexels]],
      ['16-bit', [vary.shortTexels]],
      ['8-bit', [vary.byteTexels]],
      ['float2', [vary.floatTexels(2)]],
      ['float4', [vary.floatTexels(4)]],
    ]),
  ),
  comparison(
    'shapes',
    'rotate-rgba8',
    'fetch functions and compression',
    withVariants('tex2D', [
      ['tex2DLayered', [vary.layered]],
      ['texCubemap', [vary.cubemap({ seamless: false })]],
      ['texCubemap, seamless', [vary.cubemap({ seamless: true })]],
      ['BC7', [vary.bc7]],
      ['tex2DLod between levels', [vary.betweenLevels]],
    ]),
  ),
];
