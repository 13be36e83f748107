import { channelDescOf, type HostTexture, type Runtime } from 'subtexel';
import { toByte } from '../pictures.js';

const EYE_DISTANCE = 4;
const FOCAL_LENGTH = 2;
const STEP = 0.01;
const OPACITY_PER_STEP = 0.05;

const SMOOTH = {
  normalizedCoords: true,
  filterMode: 'cudaFilterModeLinear',
  addressMode: ['cudaAddressModeClamp', 'cudaAddressModeClamp', 'cudaAddressModeClamp'],
} as const;

/** A transfer function: RGBA for each density, from 0 to 1. Both ends are clear. */
export const RAINBOW = [
  [0, 0, 0, 0],
  [1, 0, 0, 1],
  [1, 0.5, 0, 1],
  [1, 1, 0, 1],
  [0, 1, 0, 1],
  [0, 1, 1, 1],
  [0, 0, 1, 1],
  [1, 0, 1, 1],
  [0, 0, 0, 0],
];

/** The texture coordinates of the steps that a pixel's ray takes through the cube from −1 to 1, farthest first. */
function raySteps(column: number, row: number, side: number) {
  const [u, v] = [(2 * column) / side - 1, (2 * row) / side - 1];
  const length = Math.hypot(u, v, FOCAL_LENGTH);
  const near = ((EYE_DISTANCE - 1) * length) / FOCAL_LENGTH;
  const far = length * Math.min((EYE_DISTANCE + 1) / FOCAL_LENGTH, 1 / Math.abs(u), 1 / Math.abs(v));
  if (far <= near) return undefined;

  const count = Math.floor((far - near) / STEP) + 1;
  const [x, y, z] = [new Float32Array(count), new Float32Array(count), new Float32Array(count)];
  for (let step = 0; step < count; step++) {
    const along = (far - step * STEP) / length;
    x[step] = (along * u + 1) / 2;
    y[step] = (along * v + 1) / 2;
    z[step] = (EYE_DISTANCE - along * FOCAL_LENGTH + 1) / 2;
  }
  return { x, y, z };
}

/** One channel of RGBA colours laid over each other, in order, on black. */
function composite(colours: ArrayLike<number>, channel: number): number {
  let sum = 0;
  for (let i = 0; i < colours.length; i += 4) sum += OPACITY_PER_STEP * colours[i + 3] * (colours[i + channel] - sum);
  return sum;
}

/** Ray-marches a volume: `tex3D` reads the densities along each ray, and `tex1D` turns them into colours. */
export function renderVolume(
  cuda: Runtime,
  volume: HostTexture<'uchar1'>,
  side: number,
  transfer = RAINBOW,
): HostTexture<'uchar4'> {
  using densities = cuda.createTexture(volume, { ...SMOOTH, readMode: 'cudaReadModeNormalizedFloat' });
  const extent = { width: transfer.length, height: 0, depth: 0 };
  using palette = cuda.createTexture(
    { desc: channelDescOf('float4'), extent, levels: [Float32Array.from(transfer.flat())] },
    SMOOTH,
  );

  const pixels = new Uint8Array(side * side * 4).fill(255);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const steps = raySteps(pixel % side, Math.floor(pixel / side), side);
    const colours = steps ? cuda.sample(palette, 'tex1D', { x: cuda.sample(densities, 'tex3D', steps) }) : [];
    for (const channel of [0, 1, 2]) pixels[4 * pixel + channel] = toByte(composite(colours, channel));
  }
  return { desc: channelDescOf('uchar4'), extent: { width: side, height: side, depth: 0 }, levels: [pixels] };
}
