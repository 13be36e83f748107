import { resolve } from 'node:path';
import { pictureFlag } from '../files/picture-file.js';
import { defineCommand } from '../shell/command.js';
import { setupFor } from '../texture/setup.js';
import { demoPicture } from '../warp/demo-picture.js';
import { planWarp } from '../warp/plan.js';
import { renderWarp } from '../warp/render.js';

const DEFAULT_OUTPUT = 'subtexel-demo.png';

/** `subtexel demo` */
export const demo = defineCommand({
  operands: [],
  flags: { output: pictureFlag(`the file to write (default ${DEFAULT_OUTPUT})`) },
  examples: [
    ['', `Write ${DEFAULT_OUTPUT} in this folder`],
    ['-o ribbons.png', 'Choose the name'],
  ],
  async run(_operands, flags, terminal) {
    const { path, format } = flags.output ?? { path: DEFAULT_OUTPUT, format: 'png' };
    const setup = setupFor(demoPicture(), { address: ['cudaAddressModeWrap', 'cudaAddressModeWrap'] });
    const plan = planWarp(setup, { rotate: 30, scale: 1.25, size: [1280, 720] }, 'the demo');
    await renderWarp(plan, { output: { path: resolve(path), format }, threads: 1 }, terminal);
  },
});
