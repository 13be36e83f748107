import { formatNameOf } from '@subtexel/core';
import { Filter } from './engine/codes.js';
import { Task } from './engine/task.js';
import { ImageError, mustBe } from './errors.js';
import { UNIT_DOMAIN } from './input/domain.js';
import { readChoice, readOptions, readRunOptions, RUN_OPTIONS } from './input/options.js';
import { kindOf, readPicture } from './input/picture.js';
import type { ImageResult, ImageSource, Lut, LutOptions } from './types.js';

const INTERPOLATIONS = { nearest: Filter.Nearest, trilinear: Filter.Linear, tetrahedral: Filter.Tetrahedral };
/** More than the size of a table's record in assembly/lut.ts. */
const RECORD_BYTES = 64;

/** A table that has passed its checks. */
interface Table {
  readonly entries: Float32Array;
  readonly size: number;
  readonly axes: number;
  readonly domain: NonNullable<Lut['domain']>;
}

function readTable(value: unknown): Table {
  const { desc, extent, levels, domain = UNIT_DOMAIN } = (value ?? {}) as Partial<Lut>;
  if (!desc || !extent || formatNameOf(desc) !== 'float4' || kindOf(levels?.[0]) !== 'Float32Array')
    throw mustBe(
      'bad-table',
      'the table',
      value,
      'what readLut returns',
      'read a .cube file with readLut from subtexel/io',
    );
  const entries = levels![0] as Float32Array;
  const { width: size, height, depth } = extent;
  const axes = depth ? 3 : 1;
  const isWhole = Number.isInteger(size) && size >= 2 && entries.length === 4 * size ** axes;
  if (!isWhole || (axes === 3 && (height !== size || depth !== size)))
    throw new ImageError(
      'bad-table',
      'the table must be a line or a cube with 2 or more entries a side, and four floats for each',
    );
  const spans = [0, 1, 2].map((channel) => domain.max?.[channel] - domain.min?.[channel]);
  if (!spans.every((span) => span > 0 && span < Infinity))
    throw new ImageError('bad-table', "the table's domain must have a min below its max for red, green and blue");
  return { entries, size, axes, domain };
}

/** Copies the tables in, and returns the addresses of their first record and past their last. */
function describeTables(task: Task, tables: readonly Table[], fullScale: number): [number, number] {
  const first = task.allocate(RECORD_BYTES * tables.length).address;
  let record = first;
  for (const { entries, size, axes, domain } of tables) {
    const next = task.kernels.describeTable(record, task.copyIn(entries), size, axes, fullScale);
    for (let channel = 0; channel < 3; channel++) {
      // The ends of the domain lie on the first and last entries.
      const scale = (size - 1) / (domain.max[channel] - domain.min[channel]);
      task.kernels.describeTableAxis(record, channel, scale / fullScale, -domain.min[channel] * scale);
    }
    record = next;
  }
  return [first, record];
}

/**
 * Grades a picture's colours through a table, or through several in turn. Alpha is kept. A grey picture stays grey: it
 * gets the luma of the graded colour.
 *
 * @example
 * ```ts
 * const graded = await applyLut(image, readLut(bytes), { interpolation: 'tetrahedral' });
 * ```
 */
export async function applyLut<Source extends ImageSource>(
  image: Source,
  lut: Lut | readonly Lut[],
  options?: LutOptions,
): Promise<ImageResult<Source>> {
  const picture = readPicture(image);
  const tables = (Array.isArray(lut) && lut.length > 0 ? lut : [lut]).map(readTable);
  const given = readOptions(options, ['interpolation', ...RUN_OPTIONS]);
  const filter = readChoice('interpolation', given.interpolation ?? 'trilinear', INTERPOLATIONS);
  const result = await Task.run(picture, readRunOptions(given, picture, picture), async (task) => {
    const source = task.upload(picture);
    const graded = task.allocatePixels(source);
    const job = task.createJob(source, graded);
    task.kernels.describeSampling(job, filter, 0, 0);
    task.kernels.describeData(job, ...describeTables(task, tables, picture.storage.fullScale));
    await task.runStage('gradeRows', job, source, graded);
    return graded;
  });
  return result as ImageResult<Source>;
}
