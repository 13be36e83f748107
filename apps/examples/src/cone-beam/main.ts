// Scans a phantom with a cone beam, reconstructs it, and saves one projection and the middle slice.

import { createRuntime } from 'subtexel';
import { greyPicture, savePng, toByte } from '../pictures.js';
import { PHANTOM, voxelise } from './phantom.js';
import { loadProjectors } from './projectors.js';
import { rampFilter } from './ramp-filter.js';

const scanner = { sourceDistance: 6, views: 60, pixels: 64, pixelSize: 1 / 30, voxels: 48 };
const { forwardProject, backProject } = await loadProjectors(await createRuntime());

const projections = forwardProject(scanner, voxelise(scanner, PHANTOM));
const volume = backProject(scanner, rampFilter(scanner, projections));

function saveSlice(name: string, stack: Float32Array, side: number, index: number): void {
  const slice = stack.subarray(index * side ** 2, (index + 1) * side ** 2);
  savePng(name, greyPicture(Uint8Array.from(slice, toByte), side));
}

saveSlice('projection.png', projections, scanner.pixels, 0);
saveSlice('reconstruction.png', volume, scanner.voxels, scanner.voxels / 2);
