/** Maps each name to itself. Destructuring the result makes a misspelt constant a compile error. */
export function byName<Name extends string>(names: readonly Name[] | Record<Name, unknown>): { [Key in Name]: Key } {
  const list: string[] = Array.isArray(names) ? names : Object.keys(names);
  return Object.fromEntries(list.map((name) => [name, name])) as { [Key in Name]: Key };
}
