import { N, SIDE } from '../workloads/inputs.js';
import type { Input, Prepare, Runner } from '../workloads/types.js';
import { asBytes, asWords } from './convert.js';
import type { Values } from './plain-js-loops.js';

type MakeKernel = (
  texels: Values,
  width: number,
  height: number,
  xs: Float32Array,
  ys: Float32Array,
  out: Values,
) => (first: number) => void;

/** How a loop stores its results. */
interface Output {
  allocate(): Values;
  view(out: Values): Values;
  scale: number;
}

/** One float per fetch. */
export const FLOAT: Output = { allocate: () => new Float32Array(N), view: (out) => out, scale: 1 };
/** Four floats in [0, 1] per fetch. */
export const FLOAT4: Output = { allocate: () => new Float32Array(N * 4), view: (out) => out, scale: 255 };
/** One packed RGBA8 word per fetch. */
export const PACKED: Output = { allocate: () => new Int32Array(N), view: asBytes, scale: 1 };

/** Samples at the coordinates in the input. */
export function plainRemap(makeKernel: MakeKernel, { allocate, view, scale }: Output): Prepare {
  return ({ texture: { data, width, height, channels }, x, y }) => {
    const out = allocate();
    const kernel = makeKernel(channels === 4 ? asWords(data) : data, width, height, x, y, out);
    return { run: () => kernel(0), result: () => view(out), scale };
  };
}

/** Makes each row's coordinates in a small buffer, then samples the row. */
export function plainAffine(makeKernel: MakeKernel, { allocate, view, scale }: Output): Prepare {
  return ({ texture: { data, width, height }, matrix }) => {
    const out = allocate();
    const xs = new Float32Array(SIDE);
    const ys = new Float32Array(SIDE);
    const kernel = makeKernel(asWords(data), width, height, xs, ys, out);
    const run = () => {
      for (let v = 0; v < SIDE; v++) {
        fillRow(matrix!, v + 0.5, xs, ys);
        kernel(v * SIDE);
      }
    };
    return { run, result: () => view(out), scale };
  };
}

function fillRow([a, b, c, d, e, f]: number[], v: number, xs: Float32Array, ys: Float32Array) {
  const x = a * 0.5 + b * v + c;
  const y = d * 0.5 + e * v + f;
  for (let u = 0; u < xs.length; u++) {
    xs[u] = x + a * u;
    ys[u] = y + d * u;
  }
}

/** Measures the cost of one call from JavaScript into WebAssembly per fetch. The function only adds its arguments. */
export function emptyWasmCall({ x, y }: Input): Runner {
  // prettier-ignore
  const bytes = Uint8Array.of(
    0, 97, 115, 109, 1, 0, 0, 0, // header
    1, 7, 1, 96, 2, 125, 125, 1, 125, // type
    3, 2, 1, 0, // function
    7, 5, 1, 1, 102, 0, 0, // export "f"
    10, 9, 1, 7, 0, 32, 0, 32, 1, 146, 11, // code
  );
  const { f } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as { f(a: number, b: number): number };
  const out = new Float32Array(N);
  const run = () => {
    for (let i = 0; i < N; i++) out[i] = f(x[i], y[i]);
  };
  return { run, result: () => undefined };
}
