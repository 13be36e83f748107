// Native OpenCV, in a Python process that stays alive between turns. peers/opencv.py describes their messages.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { SIDE } from '../workloads/inputs.js';
import type { Input, Runner } from '../workloads/types.js';
import { matrixToIndexSpace, toIndexSpace } from './convert.js';
import type { Filter } from './opencv.js';

const SCRIPT = fileURLToPath(new URL('../../peers/opencv.py', import.meta.url));

const toBase64 = (view: ArrayBufferView) =>
  Buffer.from(view.buffer, view.byteOffset, view.byteLength).toString('base64');

function jobOf({ texture: { width, height, channels, data }, x, y, matrix }: Input, filter: Filter) {
  const coordinates = matrix
    ? { matrix: matrixToIndexSpace(matrix) }
    : { x: toBase64(toIndexSpace(x)), y: toBase64(toIndexSpace(y)) };
  const dtype = data instanceof Float32Array ? 'float32' : 'uint8';
  return { side: SIDE, filter, dtype, shape: [height, width, channels], texels: toBase64(data), ...coordinates };
}

/** `cv2.remap`, or `cv2.warpAffine` for an input with a matrix. Without OpenCV 5, it prints a notice and gives nothing. */
export async function nativeOpenCv(input: Input, filter: Filter): Promise<Runner | undefined> {
  const command = process.env.OPENCV_PYTHON || 'python3';
  const python = spawn(command, [SCRIPT]);
  let errors = '';
  python.on('error', ({ message }) => (errors += message));
  python.stderr.on('data', (text) => (errors += text));
  const closed = new Promise((resolve) => python.on('close', resolve));
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();

  async function nextLine(): Promise<string> {
    const { done, value } = await lines.next();
    if (!done) return value;
    await closed;
    throw new Error(errors.trim().split('\n').at(-1) || 'it ended without an answer');
  }

  try {
    const version = await nextLine();
    if (!(parseInt(version) >= 5)) throw new Error(`its version is ${version}`);
  } catch (error) {
    python.kill();
    console.error(`Skipping native OpenCV 5 in ${command}: ${(error as Error).message}. Set OPENCV_PYTHON to time it.`);
    return undefined;
  }

  python.stdin.write(`${JSON.stringify(jobOf(input, filter))}\n`);
  const bytes = new Uint8Array(Buffer.from(await nextLine(), 'base64'));
  let milliseconds = NaN;
  return {
    async run() {
      python.stdin.write('\n');
      milliseconds = Number(await nextLine());
    },
    elapsed: () => milliseconds,
    result: () => (input.texture.data instanceof Float32Array ? new Float32Array(bytes.buffer) : bytes),
    dispose: () => void python.stdin.end(),
  };
}
