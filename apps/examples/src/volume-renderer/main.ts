// Renders a cloud shaped like an electron's orbital.

import { channelDescOf, createRuntime } from 'subtexel';
import { savePng, toByte } from '../pictures.js';
import { renderVolume } from './render.js';

const side = 48;
const voxels = Uint8Array.from({ length: side ** 3 }, (_, i) => {
  const [x, y, z] = [i, i / side, i / side ** 2].map((index) => (2 * (Math.floor(index) % side) + 1) / side - 1);
  return toByte(Math.abs(5 * (2 * y * y - x * x - z * z)) * Math.exp(-4.5 * (x * x + y * y + z * z)) - 0.1);
});
const volume = { desc: channelDescOf('uchar1'), extent: { width: side, height: side, depth: side }, levels: [voxels] };

savePng('volume.png', renderVolume(await createRuntime(), volume, 256));
