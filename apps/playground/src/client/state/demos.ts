import { signal } from '@preact/signals';
import { clamp } from '../../shared/limits.js';
import type { Camera, Stir } from '../../shared/messages.js';
import type { Point } from '../../shared/setup.js';
import { DemoLoop } from './demo-loop.js';

/** Steps without a stir after which the fluid starts to stir itself. */
const PATIENCE = 180;
/** Radians a frame by which the volume turns while it plays. */
const SPIN = 0.02;

let stir: Stir | undefined;
let spoon: Point = [0.5, 0.5];
let idleSteps = PATIENCE;

function idleStirs(step: number): Stir[] {
  return [0, Math.PI].map((phase) => {
    const at = (time: number): Point => [
      0.5 + 0.34 * Math.sin(time / 61 + phase),
      0.5 + 0.3 * Math.sin(time / 37 + phase),
    ];
    const [from, to] = [at(step), at(step + 1)];
    return { at: to, by: [to[0] - from[0], to[1] - from[1]] };
  });
}

/** The fluid demo. */
export const fluid = new DemoLoop((service) => {
  idleSteps = stir ? 0 : idleSteps + 1;
  const stirs = stir ? [stir] : idleSteps > PATIENCE ? idleStirs(idleSteps) : [];
  stir = undefined;
  return service.stepFluid(stirs);
});

/** Pushes the fluid. Without `from`, the push goes on from where the last one ended. */
export function stirFluid(by: Point, from: Point = spoon): void {
  spoon = [clamp(from[0] + by[0]), clamp(from[1] + by[1])];
  const [x, y] = stir?.by ?? [0, 0];
  stir = { at: spoon, by: [x + by[0], y + by[1]] };
  fluid.poke();
}

/** How the volume is looked at. */
export const camera = signal<Camera>({ yaw: 0.6, pitch: 0.35, threshold: 0.4 });

/** The volume demo. */
export const volume: DemoLoop = new DemoLoop((service) => {
  if (volume.playing.value) camera.value = { ...camera.value, yaw: camera.value.yaw + SPIN };
  return service.stepVolume(camera.value);
});

/** Changes how the volume is looked at. */
export function moveCamera(changes: Partial<Camera>): void {
  camera.value = { ...camera.value, ...changes };
  volume.poke();
}

/** Turns the volume as if it had been dragged by these shares of the picture. */
export function turnVolume([across, down]: Point): void {
  const { yaw, pitch } = camera.value;
  moveCamera({ yaw: yaw + Math.PI * across, pitch: clamp(pitch + Math.PI * down, -1.5, 1.5) });
}
