// subtexel/image beside sharp, opencv.js and plain JavaScript: one thread, from a host array to a host array.
import { channelDescOf } from '@subtexel/core';
import type * as Image from '@subtexel/image';
import type { Benchmark, Figure } from '../benchmark.js';
import { measure } from '../measure.js';
import { OPENCVS, openCvWarp, plainLut, sharpResize, type PictureRun, type Rgba } from '../peers/pictures.js';

type Rows = Record<string, PictureRun>;

/** The rows of subtexel and of the others. `target` is the most that a row's time should be of the fastest other's. */
interface Contest {
  own: Rows;
  others: Rows;
  target: number;
}

const FRAME = [1920, 1080] as const;
const LIKE_A_GPU = { antialias: false, premultiply: false };
/** Filters differ by less than this on the test picture. One that reads the wrong pixels is off by far more. */
const MEAN_ERROR_LIMIT = 3;

/** An opaque picture of smooth waves under a little noise, like a photograph. */
function photograph(width: number, height: number, channels = 4): Rgba {
  const data = new Uint8Array(channels * width * height);
  const [across, down] = [width, height].map((side) =>
    Float32Array.from({ length: 4 * side }, (_, i) => 55 * Math.sin((i >> 2) / (23 + 19 * (i & 3)))),
  );
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let c = 0; c < channels; c++, i++)
        data[i] = c === 3 ? 255 : 120 + across[4 * x + c] + down[4 * y + c] + (Math.imul(i, 2654435761) >>> 28);
    }
  }
  return { data, width, height };
}

async function shrinking({ resize }: typeof Image, peers: boolean, channels: number): Promise<Contest> {
  const image = photograph(4000, 3000, channels);
  const own = { subtexel: async () => (await resize(image, { width: 800 })).data };
  return { own, others: peers ? { sharp: sharpResize(image, 800, channels) } : {}, target: 1 };
}

/** A keystone that shrinks the top of the frame by up to 1.4, and enlarges the bottom. */
const KEYSTONE = [1.25, 0.27, -240, 0.03, 1.3, -40, 0.00001, 0.0003, 1];

/** The correction of barrel distortion: the middle of the frame is enlarged, and the corners shrink by up to 1.3. */
function lensMap(width: number, height: number) {
  const [x, y] = [0, 1].map(() => new Float32Array(width * height));
  for (let i = 0; i < x.length; i++) {
    const [u, v] = [(i % width) + 0.5 - width / 2, Math.floor(i / width) + 0.5 - height / 2];
    const scale = 0.85 + (0.6 * (u * u + v * v)) / (width * width + height * height);
    x[i] = width / 2 + u * scale;
    y[i] = height / 2 + v * scale;
  }
  return { x, y, width, height };
}

async function warping(
  { remap, warp }: typeof Image,
  peers: boolean,
  place: number[] | ReturnType<typeof lensMap>,
): Promise<Contest> {
  const image = photograph(...FRAME);
  const out = new Uint8Array(image.data.length);
  const row = (options: Image.SamplingOptions) => async () =>
    (await (Array.isArray(place) ? warp(image, place, { ...options, out }) : remap(image, place, { ...options, out })))
      .data;
  const others: Rows = {};
  if (peers) for (const [name, load] of Object.entries(OPENCVS)) others[name] = await openCvWarp(load, image, place);
  const own = {
    subtexel: row({}),
    'subtexel, no antialiasing': row({ antialias: false }),
    "subtexel, the GPU's bits": row(LIKE_A_GPU),
  };
  return { own, others, target: 0.6 };
}

async function grading({ applyLut }: typeof Image): Promise<Contest> {
  const [image, size] = [photograph(...FRAME), 33];
  const level = (entry: number, axis: number) => (Math.floor(entry / size ** (axis % 3)) % size) / (size - 1);
  const table = Float32Array.from(
    { length: 4 * size ** 3 },
    (_, i) => 0.8 * level(i >> 2, i & 3) ** 0.8 + 0.2 * level(i >> 2, (i & 3) + 1),
  );
  const lut = { desc: channelDescOf('float4'), extent: { width: size, height: size, depth: size }, levels: [table] };
  const out = new Uint8Array(image.data.length);
  const row = (interpolation: 'trilinear' | 'tetrahedral') => async () =>
    (await applyLut(image, lut, { interpolation, out })).data;
  const own = { subtexel: row('trilinear'), 'subtexel, tetrahedral': row('tetrahedral') };
  return { own, others: { 'plain-js': plainLut(image, table, size) }, target: 0.5 };
}

/** Throws unless every row computes about the same picture as the first. */
async function checkAgreement(rows: Rows): Promise<void> {
  let expected: Uint8Array | undefined;
  for (const [name, run] of Object.entries(rows)) {
    const pixels = await run();
    const first = (expected ??= Uint8Array.from(pixels));
    const error = first.reduce((sum, value, i) => sum + Math.abs(value - pixels[i]), 0) / first.length;
    if (!(error < MEAN_ERROR_LIMIT)) throw new Error(`${name} gave a different picture: the mean error is ${error}.`);
  }
}

async function compete({ own, others, target }: Contest, rounds: number): Promise<Figure[]> {
  const rows = { ...others, ...own };
  await checkAgreement(rows);
  const runners = Object.entries(rows).map(([name, run]) => ({ name, run, samples: 1000, result: () => undefined }));
  const rates = await measure(runners, rounds);
  // With a thousand samples in a run, the reciprocal of the rate is the time in milliseconds.
  const times = runners.map((runner) => ({ name: runner.name, value: 1 / rates.get(runner)!, unit: 'ms' }));
  const [best] = times.filter(({ name }) => name in others).sort((a, b) => a.value - b.value);
  const ratios = times
    .filter(({ name }) => best && name in own)
    .map(({ name, value }) => ({
      name: `${name} / ${best.name}`,
      value: value / best.value,
      unit: 'x',
      limit: target,
    }));
  return [...times, ...ratios];
}

function picture(
  name: string,
  title: string,
  prepare: (image: typeof Image, peers: boolean) => Promise<Contest>,
): Benchmark {
  return {
    id: `picture-${name}`,
    title,
    // The package is imported late, because a checkout given to --against may not have it.
    run: async ({ peers, rounds }) => ({
      speeds: [],
      figures: await compete(await prepare(await import('@subtexel/image'), peers), rounds),
    }),
  };
}

/** The benchmarks of subtexel/image. */
export const PICTURES: Benchmark[] = [
  picture('resize', '4000×3000 RGBA to 800 wide', (image, peers) => shrinking(image, peers, 4)),
  picture('resize-rgb', '4000×3000 RGB to 800 wide', (image, peers) => shrinking(image, peers, 3)),
  picture('warp', 'a perspective warp of a 1080p RGBA frame', (image, peers) => warping(image, peers, KEYSTONE)),
  picture('remap', 'a lens correction of a 1080p RGBA frame', (image, peers) =>
    warping(image, peers, lensMap(...FRAME)),
  ),
  picture('lut', 'a 33³ table on a 1080p RGBA frame', grading),
];
