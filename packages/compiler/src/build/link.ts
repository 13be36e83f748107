import { inOrder, type Artifact } from '../cache/artifact.js';
import { CompileError, refusal } from '../compile-error.js';
import { linkCommand } from '../toolchain/flags.js';
import type { ObjectFile } from './objects.js';
import type { Session } from './session.js';

const DUPLICATE = /duplicate symbol: (.*)\n>>> defined in (.*)\n>>> defined in (.*)/;

function explainLinkError({ message }: CompileError, objects: readonly ObjectFile[]): CompileError {
  const named = message.replace(/\/objects\/(\d+)/g, (_, index) => objects[index].name);
  const [, symbol, first, second] = DUPLICATE.exec(named) ?? [];
  if (!symbol) return new CompileError(named);
  return refusal(
    `${/^__(original_main|main_\w+)$/.test(symbol) ? 'main' : symbol} is defined in both ${first} and ${second}`,
    'keep one definition, make it static or inline, or leave out a file that another one includes',
  );
}

/** Links objects with the C and C++ libraries. */
export function link(session: Session, side: 'host' | 'device', objects: readonly ObjectFile[]): Promise<Artifact> {
  const args = linkCommand(
    side,
    objects.map((_, index) => `/objects/${index}`),
  );
  return session.artifact([args, objects.map(({ key }) => key)], async () => {
    const contents = await inOrder(objects.map((object) => object.bytes()));
    return session
      .run({ step: 'link' }, { args, files: { objects: Object.fromEntries(contents.entries()) } })
      .catch((error) => {
        throw error instanceof CompileError ? explainLinkError(error, objects) : error;
      });
  });
}
