import { createRuntime } from '@subtexel/core';
import { transfer } from 'comlink';
import type { Camera, DemoFrame, Stir } from '../../shared/messages.js';
import { once } from '../once.js';
import { Fluid } from './fluid.js';
import { VolumeRenderer } from './volume.js';

// Reserved up front, so that views of device memory last on pages without shared memory too.
const getRuntime = once(() => createRuntime({ memoryBytes: 64 * 2 ** 20 }));
const getFluid = once(async () => new Fluid(await getRuntime()));
const getVolumeRenderer = once(async () => new VolumeRenderer(await getRuntime()));

function send(frame: DemoFrame): DemoFrame {
  return transfer(frame, [frame.pixels.buffer]);
}

/** Advances the fluid by one step. */
export async function stepFluid(stirs: Stir[]): Promise<DemoFrame> {
  return send((await getFluid()).step(stirs));
}

/** Draws the volume. */
export async function stepVolume(camera: Camera): Promise<DemoFrame> {
  return send((await getVolumeRenderer()).draw(camera));
}
