import { createRuntime } from 'subtexel';
import { expect, test } from 'vitest';
import { PHANTOM, voxelise } from '../dist/cone-beam/phantom.js';
import { loadProjectors } from '../dist/cone-beam/projectors.js';
import { rampFilter } from '../dist/cone-beam/ramp-filter.js';
import { rmsDifference } from './support/numbers.js';

const { forwardProject, backProject } = await loadProjectors(await createRuntime());
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The length of a line inside an ellipsoid: the distance between the roots of |start + t step| = 1. */
function chord({ centre, radii }, origin, direction) {
  const start = origin.map((value, axis) => (value - centre[axis]) / radii[axis]);
  const step = direction.map((value, axis) => value / radii[axis]);
  const discriminant = dot(start, step) ** 2 - dot(step, step) * (dot(start, start) - 1);
  return (2 * Math.sqrt(Math.max(discriminant, 0) * dot(direction, direction))) / dot(step, step);
}

/** The exact line integrals, from geometry that shares no code with the projectors. */
function exactProjections({ sourceDistance, views, pixels, pixelSize }) {
  const offset = (index) => ((Math.floor(index) % pixels) - (pixels - 1) / 2) * pixelSize;
  return Float32Array.from({ length: views * pixels ** 2 }, (_, i) => {
    const angle = (2 * Math.PI * Math.floor(i / pixels ** 2)) / views;
    const source = [sourceDistance * Math.cos(angle), sourceDistance * Math.sin(angle), 0];
    const target = [-offset(i) * Math.sin(angle), offset(i) * Math.cos(angle), offset(i / pixels)];
    const direction = target.map((value, axis) => value - source[axis]);
    return PHANTOM.reduce((sum, ellipsoid) => sum + ellipsoid.density * chord(ellipsoid, source, direction), 0);
  });
}

function projectionError(voxels) {
  const scanner = { sourceDistance: 4, views: 7, pixels: 48, pixelSize: 0.05, voxels };
  return rmsDifference(forwardProject(scanner, voxelise(scanner, PHANTOM)), exactProjections(scanner));
}

test("forward projection converges on the phantom's exact line integrals, which reach about 1", () => {
  // Voxels blur the ellipsoids' surfaces, so the error is of the first order in their size.
  const [coarse, fine] = [32, 64].map(projectionError);
  expect(fine).toBeLessThan(0.015);
  expect(fine).toBeLessThan(0.6 * coarse);
});

test('a ray that misses a full volume reads the border, not the nearest voxel', () => {
  const scanner = { sourceDistance: 100, views: 1, pixels: 3, pixelSize: 1.5, voxels: 16 };
  const [...projection] = forwardProject(scanner, new Float32Array(16 ** 3).fill(1));
  expect(projection).toEqual([0, 0, 0, 0, expect.closeTo(2, 2), 0, 0, 0, 0]);
});

test('filtered back-projection of the exact line integrals recovers the densities', () => {
  const scanner = { sourceDistance: 6, views: 60, pixels: 48, pixelSize: 0.05, voxels: 32 };
  const volume = backProject(scanner, rampFilter(scanner, exactProjections(scanner)));
  const densityAt = (...point) => volume[point.reduceRight((index, at) => 32 * index + Math.floor(16 * (at + 1)), 0)];

  expect(densityAt(0.22, -0.25, -0.05)).toBeCloseTo(0, 1);
  expect(densityAt(-0.24, 0.25, 0.1)).toBeCloseTo(0.8, 1);
  expect(densityAt(-0.24, -0.25, 0)).toBeCloseTo(0.4, 1);
  expect(rmsDifference(volume, voxelise(scanner, PHANTOM))).toBeLessThan(0.05);
});
