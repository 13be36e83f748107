import binaryen from 'assemblyscript/binaryen';
import { expect, test } from 'vitest';
import { IS_QUICK_BUILD } from '../dist/generated/wasm.js';
import { readBinary } from '../dist/load.js';
import { hoistVectors } from '../scripts/hoist-vectors.js';

const SOURCE = `(module (memory 1) (data (i32.const 0) "\\05")
  (func (export "sum") (param $rounds i32) (param $factor i32) (result i32) (local $total v128)
    (loop $again
      (local.set $total (i32x4.add (local.get $total) (i32x4.add
        (i32x4.mul (i32x4.splat (local.get $rounds)) (i32x4.shl (i32x4.splat (local.get $factor)) (i32.const 1)))
        (i32x4.add (v128.const i32x4 100 0 0 0) (i32x4.splat (i32.load (i32.const 0)))))))
      (i32.store (i32.const 0) (i32.const 7))
      (br_if $again (local.tee $rounds (i32.sub (local.get $rounds) (i32.const 1)))))
    (i32x4.extract_lane 0 (local.get $total))))`;

test('constants and invariant vectors leave a loop, and loads and what the loop sets stay', () => {
  const text = hoistVectors(binaryen.parseText(SOURCE).emitText());
  const loop = text.slice(text.indexOf('(loop'));
  expect(loop).not.toMatch(/v128\.const|\$factor/);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binaryen.parseText(text).emitBinary()));
  expect(exports.sum(3, 10)).toBe((3 + 2 + 1) * 20 + 3 * 100 + 5 + 7 + 7);
});

test('the indentation of the text makes no difference', () => {
  const text = binaryen.parseText(SOURCE).emitText();
  const hoisted = hoistVectors(text);
  expect(hoisted).toContain('(local.set $hoisted');
  expect(hoistVectors(text.replaceAll(/^ +/gm, ''))).toBe(hoisted);
  expect(hoistVectors(text.replaceAll(/^ /gm, '\t\t'))).toBe(hoisted);
});

test('text with another line structure is refused', () => {
  expect(() => hoistVectors(SOURCE)).toThrow('one expression on each line');
});

test.skipIf(IS_QUICK_BUILD)('the release build of the kernels has nothing left to hoist', () => {
  const text = binaryen.readBinary(readBinary()).emitText();
  expect(text).toContain('(loop');
  expect(hoistVectors(text).match(/\(local\.set \$hoisted/g)).toBeNull();
});
