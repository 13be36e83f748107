import { applyFix, checkDescriptor, type TextureDescriptor } from '@subtexel/core';
import { DESCRIPTOR_VERSION, readDescriptor } from '../descriptor/descriptor-file.js';
import { defineCommand } from '../shell/command.js';
import { plural, problemLines } from '../shell/terminal.js';

/** The card whose limits and rules `checkDescriptor` applies. */
const DEVICE = 'H100';

/** More mistakes than a descriptor has fields to make them in. */
const MAX_FIXES = 16;

/** The descriptor with its mistakes mended one after another, if each has a fix and CUDA then accepts it. */
function mend(descriptor: TextureDescriptor): TextureDescriptor | undefined {
  let mended = descriptor;
  for (let round = 0; round < MAX_FIXES; round++) {
    const { error } = checkDescriptor(mended);
    if (!error) return mended;
    if (!error.fix) break;
    mended = applyFix(mended, error.fix);
  }
  return undefined;
}

/** `subtexel check` */
export const check = defineCommand({
  operands: [{ name: 'DESC.json', help: 'a descriptor file, of any size of texture; - for standard input' }],
  flags: {},
  examples: [
    [
      'texture.json',
      'With { "desc": "uchar4", "extent": [512, 512], "texDesc": { "filterMode": "cudaFilterModeLinear" } }',
    ],
    ['texture.json --json', 'The status, and a mended descriptor, as data'],
  ],
  async run([path], _flags, terminal) {
    const descriptor = (await readDescriptor(path)) as TextureDescriptor;
    const { status, error, warnings, bytes } = checkDescriptor(descriptor);
    for (const warning of warnings) terminal.warn(warning);
    if (!error) {
      await terminal.report({ device: DEVICE, status, code: 0, bytes }, [
        `${path}: ${status}: CUDA accepts this texture of ${plural(bytes, 'byte')} on an ${DEVICE}`,
      ]);
      return;
    }

    const { id, code, call, message, help, silentOnGpu, fix } = error;
    const mended = mend(descriptor);
    const verdict = silentOnGpu
      ? `an ${DEVICE} gives no error here, but no sound result either (nearest: ${status})`
      : `${status} (${code})`;
    await terminal.report(
      {
        device: DEVICE,
        status,
        code,
        id,
        call,
        message,
        help,
        silentOnGpu,
        fix,
        mended: mended && { version: DESCRIPTOR_VERSION, ...mended },
      },
      [
        `${path}: ${verdict}`,
        ...problemLines(`error[${id}]`, { message, help }),
        ...(fix ? [`  fix: ${JSON.stringify(fix)}`] : []),
        `  note: this is the answer of an ${DEVICE}; other cards have other limits`,
      ],
    );
    return 'failed';
  },
});
