// Finds kernels and variables by the names that the source gives them.
import { invalidArgument, type Call } from '@subtexel/core/internal';

interface Named {
  readonly symbol: string;
  readonly name?: string;
}

/** The most names that a message lists. */
const LISTED = 12;

/** Removes the differences between how people write template arguments and how the compiler prints them. */
function normalize(name: string): string {
  return name
    .replaceAll('(anonymous namespace)::', '')
    .replace(/\b(unsigned|short|long) int\b/g, '$1')
    .replace(/\b(\d+)[UL]+\b/gi, '$1')
    .replace(/\s+/g, '');
}

const withoutArguments = (name: string) => normalize(name).replace(/<.*>$/, '');

/**
 * Returns the item with a name. Namespaces and template arguments may be left out where only one item fits.
 * `instantiated` holds the templates that the caller asked for, which it may spell with typedefs or macros.
 */
export function findByName<Item extends Named>(
  call: Call,
  items: readonly Item[],
  name: unknown,
  kind: string,
  instantiated: readonly string[] = [],
): Item {
  const wanted = typeof name === 'string' ? normalize(name) : '';
  const where = (test: (known: string) => boolean) => items.filter((item) => test(normalize(item.name ?? item.symbol)));
  const isInstance = (known: string) => withoutArguments(known) === withoutArguments(wanted);
  // The compiler emits instances in the order in which they were asked for.
  const [asked, instances] = [instantiated.map(normalize).filter(isInstance), where(isInstance)];
  const found = [
    items.filter(({ symbol }) => symbol === name),
    where((known) => known === wanted),
    where((known) => [known, withoutArguments(known)].some((each) => each === wanted || each.endsWith(`::${wanted}`))),
    asked.length === instances.length ? instances.filter((_, index) => asked[index] === wanted) : [],
  ].find((matches) => matches.length > 0);
  if (found?.length === 1) return found[0];

  // Overloads share a name, so only their mangled names tell them apart.
  const listed = (found ?? items).map((item, _, all) =>
    all.some((other) => other !== item && other.name === item.name) ? item.symbol : (item.name ?? item.symbol),
  );
  const names = `${listed.slice(0, LISTED).join(', ')}${listed.length > LISTED ? ', …' : ''}`;
  const template =
    kind === 'kernel' && wanted.includes('<') ? "; the option 'instantiate' makes a template's instance" : '';
  const expected = `${found ? `a name that fits only one ${kind}` : `the name of a ${kind} of the module`} (${names || 'there is none'}${template})`;
  return call.fail(invalidArgument, { name: 'name', value: name, expected });
}
