import { N, SIDE } from '../workloads/inputs.js';
import type { Input, InputTexture, Prepare, Runner } from '../workloads/types.js';
import { forwardTransform } from './convert.js';
import { once, requirePeer } from './load.js';

interface Handle {
  delete(): void;
}

interface Image extends Handle {
  affine(linear: number[], options: object): Image;
  mapim(index: Image, options: object): Image;
  copyMemory(): Image;
  writeToMemory(): ArrayLike<number>;
}

interface Vips {
  BandFormat: { float: number; uchar: number };
  Cache: { max(operations: number): void };
  Extend: { copy: number };
  Image: { newFromMemory(data: ArrayBufferView, width: number, height: number, bands: number, format: number): Image };
  Interpolate: { newFromName(name: string): Handle };
  concurrency(threads: number): void;
  shutdown(): void;
}

let running: Vips | undefined;

const loadVips = once(async () => {
  const vips: Vips = await requirePeer('wasm-vips')({ dynamicLibraries: [] });
  vips.concurrency(1);
  vips.Cache.max(0);
  return (running = vips);
});

/** Ends the threads of wasm-vips, which would keep the process alive. */
export function shutDownVips(): void {
  running?.shutdown();
}

function toVips(vips: Vips, { width, height, channels, data }: Omit<InputTexture, 'channels'> & { channels: number }) {
  const format = data instanceof Float32Array ? vips.BandFormat.float : vips.BandFormat.uchar;
  return vips.Image.newFromMemory(data, width, height, channels, format);
}

/** libvips is lazy: copyMemory() makes it compute the pixels, and leaves them in its heap. */
function vipsRunner(build: () => Image, handles: Handle[]): Runner {
  let image: Image | undefined;
  return {
    run() {
      image?.delete();
      const lazy = build();
      image = lazy.copyMemory();
      lazy.delete();
    },
    result: () => image?.writeToMemory(),
    dispose: () => [image, ...handles].forEach((handle) => handle?.delete()),
  };
}

/** `mapim` on coordinate arrays. */
export function vipsMapim(filter: 'bilinear' | 'nearest'): Prepare {
  return async ({ texture, x, y }) => {
    const vips = await loadVips();
    const shift = filter === 'nearest' ? 0 : 0.5; // The nearest filter of libvips truncates.
    const data = new Float32Array(N * 2).map((_, i) => (i & 1 ? y : x)[i >> 1] - shift);
    const index = toVips(vips, { width: SIDE, height: SIDE, channels: 2, data });
    const src = toVips(vips, texture);
    const interpolate = vips.Interpolate.newFromName(filter);
    const options = { interpolate, premultiplied: true, extend: vips.Extend.copy };
    return vipsRunner(() => src.mapim(index, options), [src, index, interpolate]);
  };
}

/** `affine`, with the output window of the workload. */
export async function vipsAffine({ texture, matrix }: Input): Promise<Runner> {
  const vips = await loadVips();
  const src = toVips(vips, texture);
  const interpolate = vips.Interpolate.newFromName('bilinear');
  const { linear, odx, ody } = forwardTransform(matrix!);
  const options = { interpolate, odx, ody, oarea: [0, 0, SIDE, SIDE], premultiplied: true, extend: vips.Extend.copy };
  return vipsRunner(() => src.affine(linear, options), [src, interpolate]);
}
