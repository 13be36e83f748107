import { voxelCentre, type Point, type Scanner } from './scanner.js';

/** An ellipsoid whose axes are x, y and z. Where several overlap, their densities add. */
export interface Ellipsoid {
  centre: Point;
  radii: Point;
  density: number;
}

/** A dense shell around soft matter, with a hollow and a lump. It has no symmetry, so a flipped axis shows. */
export const PHANTOM: Ellipsoid[] = [
  { centre: [0, 0, 0], radii: [0.7, 0.88, 0.8], density: 1 },
  { centre: [0, 0, 0], radii: [0.6, 0.78, 0.7], density: -0.6 },
  { centre: [0.22, -0.25, -0.05], radii: [0.2, 0.3, 0.3], density: -0.4 },
  { centre: [-0.24, 0.25, 0.1], radii: [0.2, 0.2, 0.25], density: 0.4 },
];

/** The phantom's density at each voxel. Surfaces fade over about one voxel, as a partly filled voxel would. */
export function voxelise(scanner: Scanner, phantom: Ellipsoid[]): Float32Array {
  const voxelSize = 2 / scanner.voxels;
  return Float32Array.from({ length: scanner.voxels ** 3 }, (_, voxel) => {
    const [x, y, z] = voxelCentre(scanner, voxel);
    let sum = 0;
    for (const { centre, radii, density } of phantom) {
      const [a, b, c] = [(x - centre[0]) / radii[0], (y - centre[1]) / radii[1], (z - centre[2]) / radii[2]];
      const radius = Math.hypot(a, b, c);
      const depth = ((1 - radius) * radius) / Math.hypot(a / radii[0], b / radii[1], c / radii[2]);
      sum += density * (radius < 0.5 ? 1 : Math.min(Math.max(0.5 + depth / voxelSize, 0), 1));
    }
    return sum;
  });
}
