import { N, SIDE } from '../workloads/inputs.js';
import type { Input, Runner } from '../workloads/types.js';
import { forwardTransform } from './convert.js';
import { requirePeer } from './load.js';

interface Output {
  data: Uint8Array;
  info: { width: number };
}

interface Pipeline {
  affine(linear: number[], options: object): Pipeline;
  raw(): Pipeline;
  toBuffer(options: { resolveWithObject: true }): Promise<Output>;
}

interface Sharp {
  (data: ArrayBufferView, options: object): Pipeline;
  concurrency(threads: number): void;
  cache(enabled: boolean): void;
}

/**
 * sharp cannot be given an output window: it renders the bounding box of the whole rotated image.
 * It is credited with every output pixel that lands on the texture, and checked on our window.
 */
export async function sharpAffine({ texture: { data, width, height }, matrix }: Input): Promise<Runner> {
  const sharp: Sharp = requirePeer('sharp');
  sharp.concurrency(1);
  sharp.cache(false);
  const { linear, odx, ody } = forwardTransform(matrix!);
  const [a, b, c, d] = linear;
  const left = -Math.round(odx) - Math.round(Math.min(0, a * width) + Math.min(0, b * height));
  const top = -Math.round(ody) - Math.round(Math.min(0, c * width) + Math.min(0, d * height));
  const options = { interpolator: 'bilinear', odx: odx - Math.round(odx), ody: ody - Math.round(ody) };
  let output: Output;
  return {
    samples: Math.round(width * height * Math.abs(a * d - b * c)),
    async run() {
      const image = sharp(data, { raw: { width, height, channels: 4 } });
      output = await image.affine(linear, options).raw().toBuffer({ resolveWithObject: true });
    },
    result() {
      const out = new Uint8Array(N * 4);
      for (let v = 0; v < SIDE; v++) {
        const start = ((top + v) * output.info.width + left) * 4;
        out.set(output.data.subarray(start, start + SIDE * 4), v * SIDE * 4);
      }
      return out;
    },
  };
}
