// Normalised coordinates and each address mode, beside clamp with texel coordinates.

import type { Variation } from '../job.js';
import type { Case } from '../benchmark.js';
import type { Comparison } from '../comparison.js';
import * as vary from '../variations.js';
import { withVariants } from './variants.js';
import { workloads, type WorkloadId } from '../workloads/index.js';
import type { Input } from '../workloads/types.js';

/** A workload, and how it is fetched. */
const SUBJECTS: Record<string, [WorkloadId, ...Variation[]]> = {
  'rotate-float': ['rotate-float'],
  'rotate-float-f32': ['rotate-float', vary.float32Weights],
  'rotate-rgba8': ['rotate-rgba8'],
  'volume-rays': ['volume-rays'],
  'point-rgba8': ['point-rgba8', vary.pointFiltered, vary.asBytes],
};

function moved(input: Input, move: (at: number) => number): Input {
  return { ...input, x: input.x.map(move), y: input.y.map(move), z: input.z?.map(move) };
}

/** Moves the fetches a quarter of the texture along every axis, which takes a fifth of them or more off it. */
function pastTheEdges(input: Input): Input {
  return moved(input, (at) => at + input.texture.width / 4);
}

/** The texture and the coordinates at 125/128 of their size, which makes 1,000 texels of 1,024. */
function shrunk(input: Input): Input {
  const { width, depth, channels, data } = input.texture;
  const side = (width * 125) / 128;
  const texels = data.subarray(0, side ** (depth ? 3 : 2) * channels);
  const texture = { width: side, height: side, depth: depth && side, channels, data: texels };
  return { ...moved(input, (at) => (at * side) / width), texture };
}

/** Where the fetches fall. `repeating` applies to wrap and mirror, and `bordered` to border. */
interface Placement {
  title: string;
  adapt?(input: Input): Input;
  repeating?: Variation[];
  bordered?: Variation[];
}

const PLACEMENTS: Record<string, Placement> = {
  modes: { title: 'address modes' },
  odd: { title: 'address modes, on a size that is no power of two', adapt: shrunk },
  edges: {
    title: 'address modes, past the edges',
    adapt: pastTheEdges,
    repeating: [vary.unlikeReference],
    bordered: [vary.unlikeReference],
  },
  tiled: { title: 'address modes, with wrap and mirror a whole texture away', repeating: [vary.previousTile] },
};

function casesOf(common: Variation[], { repeating = [], bordered = [] }: Placement): Case[] {
  return withVariants(
    'clamp',
    [
      ['normalised clamp', [vary.normalised]],
      ['normalised wrap', [vary.normalised, vary.addressed('cudaAddressModeWrap'), ...repeating]],
      ['normalised mirror', [vary.normalised, vary.addressed('cudaAddressModeMirror'), ...repeating]],
      ['border', [vary.addressed('cudaAddressModeBorder'), ...bordered]],
    ],
    common,
  );
}

/** Each subject in each placement. */
export const ADDRESS_MODES: Comparison[] = Object.entries(PLACEMENTS).flatMap(([topic, placement]) =>
  Object.entries(SUBJECTS).map(([name, [workload, ...common]]) => ({
    id: `${topic}-${name}`,
    title: `${placement.title}: ${workloads[workload].title}${name.endsWith('-f32') ? ', float32 precision' : ''}`,
    workload,
    adapt: placement.adapt,
    cases: casesOf(common, placement),
  })),
);
