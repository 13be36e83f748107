/** A struct's field or a function's parameter. */
export interface Declaration {
  /** The type as the tables spell it, such as `size_t` or `const cudaTextureDesc *`. */
  readonly type: string;
  readonly name: string;
  /** The number of elements, if it is an array. */
  readonly length?: number;
  /** Whether the pointer may be null. The tables mark this with `?` after the name. */
  readonly optional: boolean;
  /** The default argument in C++. */
  readonly fallback?: string;
}

const DECLARATION = /^(.*?) ?(\w+)(\?)?(?:\[(\d+)\])?(?: = (.+))?$/;

/** Splits a list from the tables, such as `'size_t width, int sizes[3], unsigned flags = 0'`. */
export function readDeclarations(list: string): Declaration[] {
  return list
    .split(', ')
    .filter(Boolean)
    .map((text) => {
      const [, type, name, optional, length, fallback] = DECLARATION.exec(text)!;
      return { type, name, optional: Boolean(optional), length: length ? Number(length) : undefined, fallback };
    });
}
