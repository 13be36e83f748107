import { NodeKind, Parser } from 'assemblyscript';
import { expect, test } from 'vitest';
import { RotateLoops } from '../scripts/rotate-loops.js';

/** The kind of the statement that the transform leaves in place of a `for` loop, in each of these files. */
function transform(...paths) {
  const parser = new Parser();
  for (const path of paths) parser.parseFile('for (let i = 0; i < 4; i++) work(i);', `assembly/${path}.ts`, false);
  new RotateLoops().afterParse(parser);
  return parser.sources.map(({ statements }) => statements[0].kind);
}

test('only the loops of hot sources are rotated', () => {
  const kinds = transform('simd/filter/float', 'simd/batch', 'scalar/quad');
  expect(kinds).toEqual([NodeKind.Block, NodeKind.For, NodeKind.For]);
});

test('the build fails if the hot sources have moved', () => {
  expect(() => transform('vector/filter/float')).toThrow('update HOT_SOURCES');
});
