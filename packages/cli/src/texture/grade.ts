import type { Runtime } from '@subtexel/core';
import { gradeByFetches } from '@subtexel/image/internal';
import type { LutTable } from '@subtexel/io';
import type { Batches } from './batches.js';
import type { SamplerFlags } from './sampler-flags.js';
import { setupFor } from './setup.js';
import type { Texels } from './texels.js';
import { upload } from './upload.js';

/** A run of pixels with four channels, 1 being full intensity. */
export type Rgba = Float32Array | Float64Array;

/** Fills `rgba` with the pixels from `first` on. Grey becomes three equal channels. */
export function loadPixels({ values, channels }: Texels, fullScale: number, first: number, rgba: Rgba): void {
  const step = channels === 4 ? 1 : 0;
  for (let i = 0, at = first * channels; i < rgba.length; i += 4, at += channels) {
    rgba[i] = values[at] / fullScale;
    rgba[i + 1] = values[at + step] / fullScale;
    rgba[i + 2] = values[at + 2 * step] / fullScale;
    rgba[i + 3] = channels > 1 ? values[at + channels - 1] / fullScale : 1;
  }
}

/** A function that grades a run of pixels in place, through each table in turn. */
export function createGrader(
  cuda: Runtime,
  batches: Batches,
  tables: readonly LutTable[],
  flags: Pick<SamplerFlags, 'filter' | 'precision'> & { interpolation?: string },
): (rgba: Rgba) => Promise<void> {
  if (flags.interpolation === 'tetrahedral') {
    return async (data) => {
      const { applyLut } = await import('@subtexel/image');
      await applyLut({ data, width: data.length / 4, height: 1 }, tables, { interpolation: 'tetrahedral', out: data });
    };
  }
  const stages = tables.map((table) => {
    const setup = setupFor(table, flags);
    const fetch = table.extent.depth > 0 ? ('tex3D' as const) : ('tex1D' as const);
    return { table, fetch, arithmetic: setup.arithmetic, texture: upload(cuda, setup, fetch) };
  });
  let results: Rgba | undefined;
  return async (rgba) => {
    const out = (results = results?.length === rgba.length ? results : rgba.slice());
    for (const { table, texture, fetch, arithmetic } of stages) {
      await gradeByFetches(rgba, table, (columns) =>
        batches.sample(texture, fetch, columns, { ...arithmetic, count: rgba.length / 4, out }),
      );
    }
  };
}
