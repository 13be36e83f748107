// The host code of rotate.cu. The kernel is compiled as it stands, so only this much is ported.

import { channelDescOf, type Runtime } from 'subtexel';
import { compile } from 'subtexel/compiler';
import { readSource } from '../cuda-source.js';

/** Turns a square image, which repeats beyond its edges, by an angle in radians. */
export type Rotate = (texels: Float32Array, side: number, angle: number) => Float32Array;

/** Compiles the kernel for a runtime. */
export async function loadRotate(cuda: Runtime): Promise<Rotate> {
  const module = await compile(cuda, readSource('ported-kernel/rotate.cu'), { name: 'rotate.cu' });

  return (texels, side, angle) => {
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
    cuda.launch(module.kernel('rotate'), config, image, out, side, Math.cos(angle), Math.sin(angle));
    return out.view(Float32Array).slice();
  };
}
