// The host code of projectors.cu.

import { channelDescOf, type Extent, type Runtime } from 'subtexel';
import { compile } from 'subtexel/compiler';
import { readSource } from '../cuda-source.js';
import { viewDirection, type Scanner } from './scanner.js';

const MAX_VIEWS = 720;

export interface Projectors {
  /** The volume's line integral for every pixel of every view. */
  forwardProject(scanner: Scanner, volume: Float32Array): Float32Array;
  /** Smears the projections back along their rays. */
  backProject(scanner: Scanner, projections: Float32Array): Float32Array;
}

const volumeExtent = ({ voxels }: Scanner): Extent => ({ width: voxels, height: voxels, depth: voxels });
const detectorExtent = ({ pixels, views }: Scanner): Extent => ({ width: pixels, height: pixels, depth: views });

/** Compiles the kernels for a runtime. */
export async function loadProjectors(cuda: Runtime): Promise<Projectors> {
  const module = await compile(cuda, readSource('cone-beam/projectors.cu'), {
    name: 'projectors.cu',
    defines: { MAX_VIEWS },
  });

  /** Both kernels read a 3D texture, and have one thread for each value that they write. */
  function project(kernel: string, scanner: Scanner, texels: Float32Array, from: Extent, to: Extent): Float32Array {
    const directions = new Float32Array(
      Array.from({ length: scanner.views }, (_, view) => viewDirection(scanner, view)).flat(),
    );
    cuda.cudaMemcpyToSymbol(module.symbol('directions'), directions, directions.byteLength);
    using tex = cuda.createTexture(
      { desc: channelDescOf('float1'), extent: from, levels: [texels] },
      {
        filterMode: 'cudaFilterModeLinear',
        addressMode: ['cudaAddressModeBorder', 'cudaAddressModeBorder', 'cudaAddressModeBorder'],
      },
    );
    using out = cuda.cudaMalloc(to.width * to.height * to.depth * Float32Array.BYTES_PER_ELEMENT);
    cuda.launch(
      module.kernel(kernel),
      { gridDim: { x: to.height, y: to.depth }, blockDim: to.width },
      tex,
      out,
      scanner,
    );
    return out.view(Float32Array).slice();
  }

  return {
    forwardProject: (scanner, volume) =>
      project('forwardProject', scanner, volume, volumeExtent(scanner), detectorExtent(scanner)),
    backProject: (scanner, projections) =>
      project('backProject', scanner, projections, detectorExtent(scanner), volumeExtent(scanner)),
  };
}
