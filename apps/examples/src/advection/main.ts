// Advects a row of eddies through a texture reference and through a texture object, and compares the bits.

import { createRuntime } from 'subtexel';
import { greyPicture, savePng, toByte } from '../pictures.js';
import { advect } from './advection.js';

const side = 128;
const velocities = new Float32Array(2 * side * side);
for (let cell = 0; cell < side * side; cell++) {
  const [x, y] = [cell % side, Math.floor(cell / side)].map((index) => (2 * Math.PI * (index + 0.5)) / side);
  velocities.set([Math.sin(2 * x) * Math.cos(y), -2 * Math.cos(2 * x) * Math.sin(y)], 2 * cell);
}

const cuda = await createRuntime();
const before = advect(cuda, { side, velocities }, { through: 'reference', steps: 16, dt: 0.5 });
const after = advect(cuda, { side, velocities }, { through: 'object', steps: 16, dt: 0.5 });
const differing = before.filter((value, i) => !Object.is(value, after[i])).length;
console.log(`The reference and the object differ in ${differing} of ${before.length} values.`);

const speeds = Uint8Array.from({ length: side * side }, (_, i) =>
  toByte(Math.hypot(after[2 * i], after[2 * i + 1]) / 2),
);
savePng('advection.png', greyPicture(speeds, side));
