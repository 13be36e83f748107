import type { Runtime, Texture, Thread } from 'subtexel';

/** A square field of velocities, x and y interleaved, in cells per unit of time. */
export interface Flow {
  side: number;
  velocities: Float32Array;
}

/** Semi-Lagrangian advection: each cell takes the velocity found where its fluid was one step ago. */
function advectKernel(t: Thread, velocity: Texture<'float', 2>, out: Float32Array, side: number, dt: number): void {
  const i = t.blockIdx.x * t.blockDim.x + t.threadIdx.x;
  const j = t.blockIdx.y * t.blockDim.y + t.threadIdx.y;
  if (i >= side || j >= side) return;
  const here = t.tex2D(velocity, i + 0.5, j + 0.5);
  const upstream = t.tex2D(velocity, t.fmaf(-dt, here.x, i + 0.5), t.fmaf(-dt, here.y, j + 0.5));
  out[2 * (j * side + i)] = upstream.x;
  out[2 * (j * side + i) + 1] = upstream.y;
}

/**
 * Lets a flow carry itself along for some steps, and returns its new velocities.
 * The kernel reads through a texture reference, as before CUDA 12, or through the object that replaces it.
 */
export function advect(
  cuda: Runtime,
  { side, velocities }: Flow,
  { through, steps, dt }: { through: 'reference' | 'object'; steps: number; dt: number },
): Float32Array {
  using array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('float2'), side, side);
  using field = cuda.cudaMalloc(velocities.byteLength);
  cuda.cudaMemcpy(field, velocities, velocities.byteLength, 'cudaMemcpyHostToDevice');

  const ref = cuda.texture('float2', 'cudaTextureType2D', 'cudaReadModeElementType');
  ref.filterMode = 'cudaFilterModeLinear';
  cuda.cudaBindTextureToArray(ref, array);

  // A reference clamps unless told otherwise, but a zeroed descriptor says wrap. `migrate` spells out such defaults.
  const { resDesc, texDesc } = cuda.migrate(ref);
  using object = cuda.cudaCreateTextureObject(resDesc, texDesc);

  const blocks = Math.ceil(side / 16);
  const config = { gridDim: { x: blocks, y: blocks }, blockDim: { x: 16, y: 16 } };
  const rowBytes = velocities.byteLength / side;
  for (let step = 0; step < steps; step++) {
    cuda.cudaMemcpy2DToArray(array, 0, 0, field, rowBytes, rowBytes, side, 'cudaMemcpyDeviceToDevice');
    cuda.launch(advectKernel, config, through === 'reference' ? ref : object, field.view(Float32Array), side, dt);
  }
  cuda.cudaUnbindTexture(ref);
  return field.view(Float32Array).slice();
}
