import { inOrder, type Artifact } from '../cache/artifact.js';
import { CompileError, refusal } from '../compile-error.js';
import { linkCommand } from '../toolchain/flags.js';
import type { ObjectFile } from './objects.js';
import type { Session } from './session.js';

const DUPLICATE = /duplicate symbol: (.*)\n>>> defined in (.*)\n>>> defined in (.*)/;
/** The linker only warns of this, and the call would trap. The support code's own guess at `main` does not count. */
const MISMATCH = /function signature mismatch: (?!main\n)(.*)\n>>> defined as .* in (.*)\n>>> defined as .* in (.*)/;

function explainLinkError({ message }: CompileError, objects: readonly ObjectFile[]): CompileError {
  const named = message.replace(/\/objects\/(\d+)/g, (_, index) => objects[index].name);
  const mismatch = MISMATCH.exec(named);
  if (mismatch) {
    const problem = `${mismatch[1]} has other parameters or another result in ${mismatch[2]} than in ${mismatch[3]}`;
    return refusal(problem, 'declare it in a header, and include that wherever it is called or defined');
  }
  const [, symbol, first, second] = DUPLICATE.exec(named) ?? [];
  if (!symbol) return new CompileError(named);
  return refusal(
    `${/^__(original_main|main_\w+)$/.test(symbol) ? 'main' : symbol} is defined in both ${first} and ${second}`,
    'keep one definition, make it static or inline, or leave out a file that another one includes',
  );
}

/** A linked module, before the pass. */
export interface Linked extends Artifact {
  /** The compiler's warnings about its sources. */
  warnings(): Promise<string[]>;
}

/** Links objects with the C and C++ libraries. */
export async function link(session: Session, side: 'host' | 'device', objects: readonly ObjectFile[]): Promise<Linked> {
  const args = linkCommand(
    side,
    objects.map((_, index) => `/objects/${index}`),
  );
  const compiled = () => inOrder(objects.map((object) => object.compiled()));
  const linked = await session.artifact([args, objects.map(({ key }) => key)], async () => {
    const files = { objects: Object.fromEntries((await compiled()).map(({ code }, index) => [index, code])) };
    try {
      const { output, messages } = await session.run({ step: 'link' }, { args, files });
      if (MISMATCH.test(messages)) throw new CompileError(messages);
      return output;
    } catch (error) {
      throw error instanceof CompileError ? explainLinkError(error, objects) : error;
    }
  });
  return { ...linked, warnings: async () => [...new Set((await compiled()).flatMap(({ warnings }) => warnings))] };
}
