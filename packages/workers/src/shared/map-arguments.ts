/** Whether a value is an array, or an object of no class. */
export function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * Copies a kernel's arguments, through arrays and plain objects, with `replace` applied to every object on the way.
 * What it returns `undefined` for stays. An object that occurs twice is replaced once. The copies are frozen,
 * so that a kernel's write to one, which would never come back, throws.
 */
export function mapArguments(args: readonly unknown[], replace: (value: object, name: string) => unknown): unknown[] {
  const seen = new Map<object, unknown>();

  function visit(value: unknown, name: string): unknown {
    if (Object(value) !== value) return value;
    const object = value as object;
    if (seen.has(object)) return seen.get(object);
    const replacement = replace(object, name);
    const descends = replacement === undefined && isPlain(object);
    const copy = descends ? (Array.isArray(object) ? [...object] : { ...object }) : (replacement ?? object);
    seen.set(object, copy);
    if (!descends) return copy;
    for (const [key, field] of Object.entries(object)) Reflect.set(copy as object, key, visit(field, `${name}.${key}`));
    return Object.freeze(copy);
  }

  return args.map((arg, index) => visit(arg, `the kernel's argument ${index + 1}`));
}
