/** Words that headers add to a column's name, as in `x_coord` or `Position X`. */
const FILLER = /^(?:coords?|coordinates?|pos|position|tex|texture|texels?|px|pixels?|index|idx|mip)$/;

/** Other names for x, y and z. They count only where no column is called x, for `t` may as well be a time. */
const AXIS_ALIASES = [
  ['u', 'v', 'w'],
  ['s', 't', 'r'],
  ['col', 'row', 'slice'],
  ['column', 'row', 'slice'],
];

const AXES = ['x', 'y', 'z'];

const COLUMNS = new Map([
  ...[...AXES, 'layer', 'comp', 'level'].map((name) => [name, name] as const),
  ['lod', 'level'],
  ['component', 'comp'],
  ...['x', 'y'].flatMap((along) => [
    [`dpd${along}`, `dPd${along}.x`] as const,
    ...AXES.flatMap((axis, i) =>
      [`dpd${along}${axis}`, `dpd${along}${i}`, `d${'uvw'[i]}d${along}`].map(
        (spelling) => [spelling, `dPd${along}.${axis}`] as const,
      ),
    ),
  ]),
]);

function simplify(field: string): string {
  const words = field
    .normalize('NFKC')
    .replace(/(?<=[a-z]{2})(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u);
  return words.filter((word) => !FILLER.test(word)).join('');
}

/** The column that each field of a header names, such as `x` or `dPdy.z`; nothing for the fields of other data. */
export function columnNames(fields: readonly string[]): (string | undefined)[] {
  const words = fields.map(simplify);
  const aliases = words.includes('x') ? undefined : AXIS_ALIASES.find(([first]) => words.includes(first));
  return words.map((word) => COLUMNS.get(word) ?? AXES[aliases?.indexOf(word) ?? -1]);
}
