/** A function that makes its value at the first call, and gives the same one ever after. */
export function once<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
