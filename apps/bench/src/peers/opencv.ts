import { N, SIDE } from '../workloads/inputs.js';
import type { Input, InputTexture, Prepare, Runner } from '../workloads/types.js';
import { matrixToIndexSpace, toIndexSpace } from './convert.js';
import { once, requirePeer } from './load.js';

/** The name of an OpenCV interpolation flag. */
export type Filter = 'INTER_LINEAR' | 'INTER_NEAREST';
type Constant =
  Filter | 'BORDER_CONSTANT' | 'BORDER_REPLICATE' | 'WARP_INVERSE_MAP' | 'CV_8UC4' | 'CV_32F' | 'CV_32FC1' | 'CV_64FC1';

interface Mat {
  data: Uint8Array;
  data32F: Float32Array;
  depth(): number;
  delete(): void;
}

interface OpenCv extends Record<Constant, number> {
  Mat: new (rows?: number, columns?: number, type?: number) => Mat;
  Size: new (width: number, height: number) => object;
  matFromArray(rows: number, columns: number, type: number, values: number[]): Mat;
  remap(src: Mat, dst: Mat, mapX: Mat, mapY: Mat, filter: number, border: number): void;
  warpAffine(src: Mat, dst: Mat, matrix: Mat, size: object, flags: number, border: number): void;
  warpPerspective: OpenCv['warpAffine'];
  onRuntimeInitialized?: () => void;
}

type Load = () => Promise<{ cv: OpenCv }>;

/** The result is boxed because the 4.x module is a thenable that resolves to itself forever. */
async function loadOpenCv(name: string): ReturnType<Load> {
  const module: OpenCv | Promise<OpenCv> = requirePeer(name);
  if (module instanceof Promise) return { cv: await module };
  if (!module.Mat) await new Promise<void>((ready) => (module.onRuntimeInitialized = () => ready()));
  return { cv: module };
}

/** Loads opencv.js 5. */
export const opencv5: Load = once(() => loadOpenCv('@techstark/opencv-js'));
/** Loads opencv.js 4. */
export const opencv4: Load = once(() => loadOpenCv('opencv-js-4'));

const matData = (cv: OpenCv, mat: Mat) => (mat.depth() === cv.CV_32F ? mat.data32F : mat.data);

function toMat(cv: OpenCv, { width, height, channels, data }: InputTexture) {
  const mat = new cv.Mat(height, width, channels === 4 ? cv.CV_8UC4 : cv.CV_32FC1);
  matData(cv, mat).set(data);
  return mat;
}

/** `cv.remap` on coordinate arrays. With `copy`, moving them in and the results out is timed too. */
export function openCvRemap(load: Load, filter: Filter, { copy = false } = {}): Prepare {
  return async ({ texture, x, y }) => {
    const { cv } = await load();
    const [xs, ys] = [x, y].map(toIndexSpace);
    const [mapX, mapY] = [xs, ys].map((data) => toMat(cv, { width: SIDE, height: SIDE, channels: 1, data }));
    const src = toMat(cv, texture);
    const dst = new cv.Mat();
    const out = new (texture.channels === 4 ? Uint8Array : Float32Array)(N * texture.channels);
    const remap = () => cv.remap(src, dst, mapX, mapY, cv[filter], cv.BORDER_REPLICATE);
    const remapWithCopies = () => {
      mapX.data32F.set(xs);
      mapY.data32F.set(ys);
      remap();
      out.set(matData(cv, dst));
    };
    return {
      run: copy ? remapWithCopies : remap,
      result: () => matData(cv, dst).slice(),
      dispose: () => [src, dst, mapX, mapY].forEach((mat) => mat.delete()),
    };
  };
}

/** One `cv.remap` call per fetch, on a 1 x 1 map. It is so slow that only the first 4096 fetches are timed. */
export async function openCvPerCall({ texture, x, y }: Input): Promise<Runner> {
  const { cv } = await opencv5();
  const src = toMat(cv, texture);
  const [mapX, mapY, dst] = [0, 1, 2].map(() => new cv.Mat(1, 1, cv.CV_32FC1));
  const out = new Float32Array(4096);
  const run = () => {
    const [inX, inY, value] = [mapX, mapY, dst].map((mat) => mat.data32F);
    for (let i = 0; i < out.length; i++) {
      inX[0] = x[i] - 0.5;
      inY[0] = y[i] - 0.5;
      cv.remap(src, dst, mapX, mapY, cv.INTER_LINEAR, cv.BORDER_REPLICATE);
      out[i] = value[0];
    }
  };
  const dispose = () => [src, dst, mapX, mapY].forEach((mat) => mat.delete());
  return { samples: out.length, run, result: () => out, dispose };
}

/** `cv.warpAffine`. */
export function openCvAffine(load: Load): Prepare {
  return async ({ texture, matrix }) => {
    const { cv } = await load();
    const src = toMat(cv, texture);
    const dst = new cv.Mat();
    const m = cv.matFromArray(2, 3, cv.CV_64FC1, matrixToIndexSpace(matrix!));
    const size = new cv.Size(SIDE, SIDE);
    return {
      run: () => cv.warpAffine(src, dst, m, size, cv.INTER_LINEAR | cv.WARP_INVERSE_MAP, cv.BORDER_REPLICATE),
      result: () => dst.data.slice(),
      dispose: () => [src, dst, m].forEach((mat) => mat.delete()),
    };
  };
}
