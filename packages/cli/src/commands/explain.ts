import type { FetchArguments, FetchName } from '@subtexel/core';
import { explanationLines } from '../explain/explanation-text.js';
import { FILE_FLAGS } from '../files/texture-file.js';
import { defineCommand } from '../shell/command.js';
import { UsageError } from '../shell/errors.js';
import { anyNumber, numbers } from '../shell/flags.js';
import { plural } from '../shell/terminal.js';
import { argumentsFrom, chooseFetch, constantsOf } from '../texture/fetch-arguments.js';
import { CONSTANT_FLAGS, FETCH_FLAG, SAMPLER_FLAGS } from '../texture/sampler-flags.js';
import { loadSetup, noteImpliedNormalization } from '../texture/setup.js';
import { openRuntime, upload } from '../texture/upload.js';

/** `subtexel explain` */
export const explain = defineCommand({
  operands: [
    { name: 'IN', help: 'an image, a volume or a texture file' },
    { name: 'X', help: 'the first coordinate; texel i has its centre at i + 0.5' },
    { name: 'Y', help: 'the second coordinate', optional: true },
    { name: 'Z', help: 'the third coordinate', optional: true },
  ],
  flags: {
    fetch: FETCH_FLAG,
    ...CONSTANT_FLAGS,
    dpdx: numbers('X,Y,Z', 'the gradient along x of a Grad fetch, one number a coordinate', [1, 2, 3]),
    dpdy: numbers('X,Y,Z', 'the gradient along y', [1, 2, 3]),
    ...SAMPLER_FLAGS,
    ...FILE_FLAGS,
  },
  examples: [
    ['photo.png 10.3 20.7', 'Which texels, with which weights?'],
    ['photo.png -0.1 0.5 --normalized --address wrap', 'What happens beyond the edge?'],
    ['volume.npy 1.25 2.5 3.75 --json', 'The same as data, in a volume'],
  ],
  async run([path, ...words], flags, terminal) {
    const given = words.map((word, i) => anyNumber(word, 'XYZ'[i]));
    const setup = await loadSetup(path, flags, terminal);
    const constants = constantsOf(flags);
    const { fetch, needed } = chooseFetch(setup, flags.fetch, constants);
    if (given.length !== needed.length) {
      const flagged = new Set(
        needed.filter((name) => name.length > 1).map((name) => `--${name.split('.')[0].toLowerCase()}`),
      );
      throw new UsageError(
        `${path}: ${fetch} takes ${needed.join(', ')}, but the command has ${plural(given.length, 'number')}`,
        ['give one number a coordinate', ...flagged].join(', and '),
      );
    }
    noteImpliedNormalization(setup, fetch, flags, terminal);

    const cuda = await openRuntime(terminal);
    const texture = upload(cuda, setup, fetch);
    const args = argumentsFrom(fetch, (name) => constants.get(name) ?? given[needed.indexOf(name)]);
    const explanation = cuda.explain(texture, fetch, ...(Object.values(args) as FetchArguments<FetchName>));
    const { precision } = setup.arithmetic;
    const other =
      precision === 'hardware'
        ? undefined
        : { precision, values: [...cuda.sample(texture, fetch, args, { ...setup.arithmetic, count: 1 })] };
    await terminal.report({ ...explanation, args, other }, explanationLines(explanation, Object.values(args), other));
  },
});
