// What the picture benchmarks compare subtexel/image with. Each starts from an RGBA array and ends with one.
import { requirePeer } from './load.js';
import { opencv4, opencv5 } from './opencv.js';

/** RGBA bytes. */
export interface Rgba {
  data: Uint8Array;
  width: number;
  height: number;
}

/** Processes one picture, and returns its pixels. */
export type PictureRun = () => Uint8Array | Promise<Uint8Array>;

/** sharp's `resize` with its default filter, on one thread. */
export function sharpResize({ data, width, height }: Rgba, newWidth: number, channels = 4): PictureRun {
  const sharp = requirePeer('sharp');
  sharp.concurrency(1);
  sharp.cache(false);
  return () => sharp(data, { raw: { width, height, channels } }).resize(newWidth).raw().toBuffer();
}

/** The two releases of opencv.js, by the names of their rows. */
export const OPENCVS: Record<string, typeof opencv4> = { 'opencv.js 4': opencv4, 'opencv.js 5': opencv5 };

/** opencv.js's bilinear `warpPerspective` or `remap`, with a transparent border. It puts pixel centres at whole numbers. */
export async function openCvWarp(
  load: typeof opencv4,
  { data, width, height }: Rgba,
  place: number[] | { x: Float32Array; y: Float32Array },
): Promise<PictureRun> {
  const { cv } = await load();
  const [source, result] = [0, 1].map(() => new cv.Mat(height, width, cv.CV_8UC4));
  const out = new Uint8Array(data.length);
  const withCopies = (run: () => void) => () => {
    source.data.set(data);
    run();
    out.set(result.data);
    return out;
  };
  if (Array.isArray(place)) {
    const moved = place.map((entry, i) => (i % 3 === 2 ? entry + (place[i - 2] + place[i - 1]) / 2 : entry));
    const matrix = cv.matFromArray(
      3,
      3,
      cv.CV_64FC1,
      moved.map((entry, i) => (i < 6 ? entry - moved[6 + (i % 3)] / 2 : entry)),
    );
    const [size, flags] = [new cv.Size(width, height), cv.INTER_LINEAR | cv.WARP_INVERSE_MAP];
    return withCopies(() => cv.warpPerspective(source, result, matrix, size, flags, cv.BORDER_CONSTANT));
  }
  const [xs, ys] = [place.x, place.y].map((values) => values.map((value) => value - 0.5));
  const [mapX, mapY] = [0, 1].map(() => new cv.Mat(height, width, cv.CV_32FC1));
  return withCopies(() => {
    mapX.data32F.set(xs);
    mapY.data32F.set(ys);
    cv.remap(source, result, mapX, mapY, cv.INTER_LINEAR, cv.BORDER_CONSTANT);
  });
}

/** A tight trilinear loop over a table of four floats an entry. */
export function plainLut({ data }: Rgba, table: Float32Array, size: number): PictureRun {
  const out = new Uint8Array(data.length);
  const [scale, row, slice] = [(size - 1) / 255, 4 * size, 4 * size * size];
  return () => {
    for (let i = 0; i < data.length; i += 4) {
      const r = data[i] * scale;
      const g = data[i + 1] * scale;
      const b = data[i + 2] * scale;
      const r0 = Math.min(r | 0, size - 2);
      const g0 = Math.min(g | 0, size - 2);
      const b0 = Math.min(b | 0, size - 2);
      const tr = r - r0;
      const tg = g - g0;
      const tb = b - b0;
      for (let channel = 0, p = 4 * r0 + row * g0 + slice * b0; channel < 3; channel++, p++) {
        const q = p + slice;
        const c00 = table[p] + (table[p + 4] - table[p]) * tr;
        const c10 = table[p + row] + (table[p + row + 4] - table[p + row]) * tr;
        const c01 = table[q] + (table[q + 4] - table[q]) * tr;
        const c11 = table[q + row] + (table[q + row + 4] - table[q + row]) * tr;
        const near = c00 + (c10 - c00) * tg;
        out[i + channel] = 255 * (near + (c01 + (c11 - c01) * tg - near) * tb) + 0.5;
      }
      out[i + 3] = data[i + 3];
    }
    return out;
  };
}
