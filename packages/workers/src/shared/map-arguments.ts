/** Whether a value is an array or a plain object, as opposed to an instance of a class. */
export function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * Deep-copies a kernel's arguments through arrays and plain objects, and offers every object to `replace`, which
 * returns `undefined` to keep it. An object that occurs twice is replaced once. The copies are frozen, so that a
 * kernel's write to one throws instead of being lost.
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
