// Magnifies a few random texels with the bilinear filter, whose creases show, and with the bicubic one.

import { createRuntime } from 'subtexel';
import { greyPicture, savePng, toByte } from '../pictures.js';
import { sampleBicubic } from './bicubic.js';

const [side, zoom] = [8, 48];
const cuda = await createRuntime();
const texels = Uint8Array.from({ length: side * side }, () => 256 * Math.random());
const tex = cuda.createTexture(greyPicture(texels, side), {
  filterMode: 'cudaFilterModeLinear',
  readMode: 'cudaReadModeNormalizedFloat',
  addressMode: ['cudaAddressModeClamp', 'cudaAddressModeClamp'],
});

const size = side * zoom;
const x = Float32Array.from({ length: size * size }, (_, i) => ((i % size) + 0.5) / zoom);
const y = x.map((_, i) => (Math.floor(i / size) + 0.5) / zoom);

savePng('bilinear.png', greyPicture(cuda.sample(tex, 'tex2D', { x, y }, { output: 'bytes' }), size));
savePng('bicubic.png', greyPicture(Uint8Array.from(sampleBicubic(cuda, tex, x, y), toByte), size));
