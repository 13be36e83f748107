// Advice for the name of a type that exists elsewhere but is no texel type. The nearest spelling would mislead here.

const C_NAMES: Record<string, string> = { 8: 'char', 16: 'short', 32: 'int' };

/** Returns the help for a type of C, NumPy or a graphics API, or `undefined` for any other name. */
export function adviseOnType(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const name = value.slice(0, 80).toLowerCase();
  if (/double|^f(loat)?64/.test(name)) {
    return "no texel holds a double; convert to 'float', or store its two halves as 'int2' and read it unfiltered";
  }
  if (/long|int64|^[iu]64|size_t/.test(name)) {
    return "no texel holds a 64-bit integer; store its two halves as 'int2' or 'uint2', or use 'int' if it fits";
  }
  const vector = /^(u?(?:char|short|int)|half|float)3$/.exec(name);
  if (vector) return `a texel has 1, 2 or 4 channels, so pad it to '${vector[1]}4'`;
  if (/^rgba?8?$/.test(name)) return "use 'uchar4', and pad RGB with a fourth channel";
  const [, sign, bits] = /^(uint|int|u|i)(8|16|32)(?:_t)?$/.exec(name) ?? [];
  if (bits) return `use '${sign[0] === 'u' ? 'u' : ''}${C_NAMES[bits]}'`;
  if (/^(f|fp|float)16$|^__half$/.test(name)) return "use 'half'";
  if (/^(f|fp|float)32$/.test(name)) return "use 'float'";
  return /^(bool|byte)$/.test(name) ? "use 'uchar'" : undefined;
}
