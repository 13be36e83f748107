// The linker lets undefined symbols through. Here those that the runtime does not provide become a message.

import { refusal, type CompileError } from '../compile-error.js';
import { HOST_IMPORTS } from '../host/index.js';
import type { Image } from '../image.js';
import type { Session } from './session.js';
import { refusalOfSymbol } from './unsupported.js';

/** The symbols that an image uses and nobody defines. The linker imports such a function from `env`. */
export function undefinedSymbolsOf({ side, imports, undefinedData }: Image): string[] {
  const functions = imports.filter(
    ({ module, name }) => module === 'env' && !(side === 'host' && HOST_IMPORTS.has(name)),
  );
  return [...functions.map(({ name }) => name.replace(/^__wrap_/, '')), ...undefinedData];
}

async function demangle(session: Session, symbols: readonly string[]): Promise<string[]> {
  const { output } = await session.run({ step: 'link' }, { args: ['c++filt', ...symbols], files: {} });
  return new TextDecoder().decode(output).trimEnd().split('\n');
}

/** Says why an image cannot run with these symbols undefined. */
export async function explainUndefined(
  session: Session,
  side: Image['side'],
  symbols: readonly string[],
): Promise<CompileError> {
  if (symbols.includes('main')) {
    return refusal('the program has no main function', 'name the file that defines it too');
  }
  const names = await demangle(session, symbols);
  for (const name of names) {
    const refused = refusalOfSymbol(name.replace(/\(.*/, ''));
    if (refused) return refused;
  }
  const others = names.length > 5 ? ` and ${names.length - 5} more` : '';
  const subject = `${names.slice(0, 5).join(', ')}${others} ${names.length === 1 ? 'is' : 'are'}`;
  return refusal(
    `${subject} used ${side === 'device' ? 'in device code ' : ''}but defined in none of the files`,
    `name every source file, and check that ${side === 'device' ? '__device__' : 'extern "C"'} is on both the declaration and the definition; compiled libraries cannot be linked`,
  );
}
