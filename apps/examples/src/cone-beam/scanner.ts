/** A point or direction. The scanned volume is the cube from −1 to 1, and the source circles the z axis. */
export type Point = readonly [x: number, y: number, z: number];

/** A circular cone-beam scan. The flat, square detector is scaled so that it passes through the axis. */
export interface Scanner {
  /** From the source to the axis. */
  sourceDistance: number;
  /** Source positions, evenly spaced over a full turn. */
  views: number;
  /** Pixels along each side of the detector. */
  pixels: number;
  pixelSize: number;
  /** Voxels along each side of the volume. */
  voxels: number;
}

/** The cosine and sine of a view's angle. The source lies along (cos, sin, 0), detector rows along (−sin, cos, 0). */
export function viewDirection({ views }: Scanner, view: number): [cos: number, sin: number] {
  const angle = (2 * Math.PI * view) / views;
  return [Math.cos(angle), Math.sin(angle)];
}

/** Where a pixel's centre lies on the detector. Pixels are numbered row by row. */
export function pixelCentre({ pixels, pixelSize }: Scanner, pixel: number): [u: number, v: number] {
  const offset = (index: number) => (index + 0.5 - pixels / 2) * pixelSize;
  return [offset(pixel % pixels), offset(Math.floor(pixel / pixels))];
}

/** The cosine of the angle between a pixel's ray and the central ray. */
export function rayCosine(scanner: Scanner, pixel: number): number {
  return scanner.sourceDistance / Math.hypot(scanner.sourceDistance, ...pixelCentre(scanner, pixel));
}

/** Where a voxel's centre lies. Voxels are numbered x fastest. */
export function voxelCentre({ voxels }: Scanner, voxel: number): Point {
  const offset = (index: number) => (2 * (Math.floor(index) % voxels) + 1) / voxels - 1;
  return [offset(voxel), offset(voxel / voxels), offset(voxel / voxels ** 2)];
}
