// Kernels for the tests. They run unchanged on one thread, in Node's workers and in a browser's.

const indexOf = (t) => t.blockIdx.x * t.blockDim.x + t.threadIdx.x;

export default function countThreads(t, counter) {
  t.atomicAdd(counter, 0, 1);
}

export function fetchRows(t, tex, out) {
  out[indexOf(t)] = t.tex2D(tex, t.threadIdx.x * 0.9, t.blockIdx.x * 0.3);
}

export function fetchByNumber(t, { handles, outputs: [devPtr] }) {
  devPtr.add(4 * indexOf(t)).view(Float32Array, 1)[0] = t.tex2D(handles[0], t.threadIdx.x + 0.25, 1);
}

export function fetchIf(t, tex, wanted) {
  if (wanted) t.tex2D(tex, 200, 0);
}

export function histogram(t, bins, sum) {
  t.atomicAdd(bins, indexOf(t) % bins.length, 1);
  t.atomicAdd(sum, 0, 1);
}

export function* reverseBlocks(t, data) {
  const tile = new Float32Array(t.shared);
  tile[t.threadIdx.x] = data[indexOf(t)];
  yield;
  data[indexOf(t)] = tile[t.blockDim.x - 1 - t.threadIdx.x];
}

export function paint(t, surf, value) {
  t.surf2Dwrite('float', value + indexOf(t), surf, 4 * t.threadIdx.x, t.blockIdx.x);
}

export function paintWhatItSamples(t, surf, tex) {
  paint(t, surf, t.tex2D(tex, 0, 0));
}

export function writeThenRead(t, bytes, words, view) {
  bytes[1] = 1;
  view.setUint8(0, words[0] >> 8);
}

/** Each block waits for all the others, so the launch ends only if they run at the same time. */
export function meet(t, arrived) {
  t.atomicAdd(arrived, 0, 1);
  while (Atomics.load(arrived, 0) < t.gridDim.x);
}

/** Only the first block returns. */
export function spin(t, counter) {
  while (t.blockIdx.x > 0) t.atomicAdd(counter, 0, 1);
}

export function fail(t, out) {
  out[0] = 7;
  throw Object.assign(new RangeError('no good'), { code: 'E_KERNEL', callback() {} });
}

export function die() {
  process.exit(3);
}

export async function asynchronous() {}
