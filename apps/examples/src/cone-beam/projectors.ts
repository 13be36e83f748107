import { channelDescOf, type Extent, type Runtime } from 'subtexel';
import { rayCosine, viewDirection, voxelCentre, type Scanner } from './scanner.js';

/** Border addressing reads zero outside the texture, so no ray needs clipping. */
function borderedTexture(cuda: Runtime, texels: Float32Array, extent: Extent) {
  return cuda.createTexture(
    { desc: channelDescOf('float1'), extent, levels: [texels] },
    {
      filterMode: 'cudaFilterModeLinear',
      addressMode: ['cudaAddressModeBorder', 'cudaAddressModeBorder', 'cudaAddressModeBorder'],
    },
  );
}

/**
 * The `sampleGrid` matrix that maps a detector pixel to the texel position where its ray crosses a plane. The plane is
 * parallel to the detector, and `depth` nearer to the source.
 */
function planeMatrix(scanner: Scanner, view: number, depth: number): number[] {
  const { sourceDistance, pixels, pixelSize, voxels } = scanner;
  const [cos, sin] = viewDirection(scanner, view);
  const half = voxels / 2;
  const step = (1 - depth / sourceDistance) * pixelSize * half;
  const corner = (-step * pixels) / 2;
  return [
    [-sin * step, 0, half * (1 + cos * depth) - sin * corner],
    [cos * step, 0, half * (1 + sin * depth) + cos * corner],
    [0, step, half + corner],
  ].flat();
}

/** The volume's line integral for every pixel of every view. All of a view's rays advance together, a plane at a time. */
export function forwardProject(cuda: Runtime, scanner: Scanner, volume: Float32Array): Float32Array {
  const { views, pixels, voxels } = scanner;
  using tex = borderedTexture(cuda, volume, { width: voxels, height: voxels, depth: voxels });
  const stepLength = 2 / voxels;
  const projections = new Float32Array(views * pixels ** 2);
  const plane = new Float32Array(pixels ** 2);
  const lengths = plane.map((_, pixel) => stepLength / rayCosine(scanner, pixel));

  for (let view = 0; view < views; view++) {
    const projection = projections.subarray(view * plane.length);
    for (let depth = -Math.SQRT2; depth < Math.SQRT2; depth += stepLength) {
      const grid = { width: pixels, height: pixels, matrix: planeMatrix(scanner, view, depth) };
      cuda.sampleGrid(tex, 'tex3D', grid, { out: plane });
      for (let pixel = 0; pixel < plane.length; pixel++) projection[pixel] += plane[pixel] * lengths[pixel];
    }
  }
  return projections;
}

/** Smears the projections back along their rays, with the weights of Feldkamp, Davis and Kress. */
export function backProject(cuda: Runtime, scanner: Scanner, projections: Float32Array): Float32Array {
  const { sourceDistance, views, pixels, pixelSize, voxels } = scanner;
  using tex = borderedTexture(cuda, projections, { width: pixels, height: pixels, depth: views });
  const centres = Array.from({ length: voxels ** 3 }, (_, voxel) => voxelCentre(scanner, voxel));
  const [volume, x, y, weights, values] = Array.from({ length: 5 }, () => new Float32Array(centres.length));

  for (let view = 0; view < views; view++) {
    const [cos, sin] = viewDirection(scanner, view);
    centres.forEach((centre, voxel) => {
      const magnification = sourceDistance / (sourceDistance - centre[0] * cos - centre[1] * sin);
      x[voxel] = ((centre[1] * cos - centre[0] * sin) * magnification) / pixelSize + pixels / 2;
      y[voxel] = (centre[2] * magnification) / pixelSize + pixels / 2;
      weights[voxel] = (magnification ** 2 * Math.PI) / views;
    });
    // Each view is one slice of the texture. Fetching at its centre keeps the neighbouring views from blending in.
    cuda.sample(tex, 'tex3D', { x, y, z: view + 0.5 }, { out: values });
    for (let voxel = 0; voxel < volume.length; voxel++) volume[voxel] += weights[voxel] * values[voxel];
  }
  return volume;
}
