import { channelDescOf, type Runtime, type Texture, type Thread } from 'subtexel';

const { fround } = Math;

/**
 * A port of this kernel, compiled with `-fmad=false`. JavaScript computes in double precision, so `fround` stands
 * wherever the GPU rounds to a float; a fetch rounds its own arguments.
 *
 * ```cuda
 * __global__ void rotate(cudaTextureObject_t image, float* out, int side, float c, float s) {
 *   int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
 *   if (x >= side || y >= side) return;
 *   float u = x - side / 2.0f, v = y - side / 2.0f;
 *   out[y * side + x] = tex2D<float>(image, (u * c - v * s) / side + 0.5f, (v * c + u * s) / side + 0.5f);
 * }
 * ```
 */
function rotateKernel(
  t: Thread,
  image: Texture<'float', 1>,
  out: Float32Array,
  side: number,
  c: number,
  s: number,
): void {
  const x = t.blockIdx.x * t.blockDim.x + t.threadIdx.x;
  const y = t.blockIdx.y * t.blockDim.y + t.threadIdx.y;
  if (x >= side || y >= side) return;
  const [u, v] = [x - side / 2, y - side / 2];
  const turnedU = fround(fround(u * c) - fround(v * s));
  const turnedV = fround(fround(v * c) + fround(u * s));
  out[y * side + x] = t.tex2D(image, fround(turnedU / side) + 0.5, fround(turnedV / side) + 0.5);
}

/** The kernel's host code: turns a square image, which repeats beyond its edges, by an angle in radians. */
export function rotate(cuda: Runtime, texels: Float32Array, side: number, angle: number): Float32Array {
  using image = cuda.createTexture(
    { desc: channelDescOf('float1'), extent: { width: side, height: side, depth: 0 }, levels: [texels] },
    {
      normalizedCoords: true,
      filterMode: 'cudaFilterModeLinear',
      addressMode: ['cudaAddressModeWrap', 'cudaAddressModeWrap'],
    },
  );
  using out = cuda.cudaMalloc(side * side * Float32Array.BYTES_PER_ELEMENT);
  const blocks = Math.ceil(side / 8);
  const config = { gridDim: { x: blocks, y: blocks }, blockDim: { x: 8, y: 8 } };
  cuda.launch(
    rotateKernel,
    config,
    image,
    out.view(Float32Array),
    side,
    fround(Math.cos(angle)),
    fround(Math.sin(angle)),
  );
  return out.view(Float32Array).slice();
}
