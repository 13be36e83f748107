/** Three columns by five rows, as one octal digit a row, top first. */
const GLYPHS: Record<string, string> = {
  0: '75557',
  1: '26227',
  2: '71747',
  3: '71717',
  4: '55711',
  5: '74717',
  6: '74757',
  7: '71111',
  8: '75757',
  F: '74644',
  X: '55255',
  Y: '55222',
  Z: '71247',
  '+': '02720',
  '−': '00700',
};

/** Whether (u, v) is inked when `text` is centred on (½, ½) in dots of the given size. */
export function isInked(text: string, dot: number, u: number, v: number): boolean {
  const column = Math.floor((u - 0.5) / dot + (4 * text.length - 1) / 2);
  const row = Math.floor((v - 0.5) / dot + 2.5);
  const bits = Number(GLYPHS[text[column >> 2]]?.[row] ?? 0);
  return (bits & (4 >> (column & 3))) !== 0;
}
