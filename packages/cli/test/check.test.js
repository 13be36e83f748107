import { describe, expect, test } from 'vitest';
import { fail, run, runJson, scratch } from './support/run.js';

const file = scratch();
const save = (content) =>
  file('desc.json', typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));

// A version 1 file, which every release must go on reading.
const VERSION_1 = `{
  "version": 1,
  "resType": "cudaResourceTypeArray",
  "desc": { "x": 8, "y": 8, "z": 8, "w": 8, "f": "cudaChannelFormatKindUnsigned" },
  "extent": { "width": 64, "height": 32, "depth": 0 },
  "flags": 0,
  "numLevels": 1,
  "pitchInBytes": 0,
  "texDesc": { "filterMode": "cudaFilterModeLinear", "readMode": "cudaReadModeElementType" }
}
`;

test("gives CUDA's error, the cause and the fix", async () => {
  const { status, stdout } = await run('check', save(VERSION_1));
  expect(status).toBe(1);
  expect(stdout).toMatch(/cudaErrorInvalidFilterSetting \(26\)\n.*linear-filter-on-integers.*filterMode.*\n {2}help: /);
});

test('offers a mended descriptor that passes', async () => {
  const { mended } = await runJson('check', save(VERSION_1));
  expect(await runJson('check', save(mended))).toMatchObject({ exit: 0, status: 'cudaSuccess', bytes: 64 * 32 * 4 });
});

test('answers for a texture too large to allocate here', async () => {
  expect(await runJson('check', save({ desc: 'float', extent: [2048, 2048, 2048] }))).toMatchObject({
    exit: 0,
    bytes: 2 ** 35,
  });
  expect(await runJson('check', save({ desc: 'float', extent: [131073, 1] }))).toMatchObject({
    exit: 1,
    status: 'cudaErrorInvalidValue',
  });
});

test('suggests the nearest name for an unknown field', async () => {
  const { exit, message, help } = await runJson(
    'check',
    save({ desc: 'float', extent: [4], texDesc: { filtermode: 'cudaFilterModePoint' } }),
  );
  expect(exit).toBe(1);
  expect(message + help).toContain('filterMode');
});

describe('reads a file', () => {
  test.each(
    Object.entries({
      'without a version': VERSION_1.replace('"version": 1,', ''),
      'with a byte-order mark and CRLF': `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`,
      'in UTF-16': Buffer.from(`\ufeff${VERSION_1}`, 'utf16le'),
      'with comments and a trailing comma': `// mine\r${VERSION_1.replace('" }\n}', '", /* so */ },\n}')}`,
      'with no-break spaces': VERSION_1.replaceAll('  ', '\u00a0'),
    }),
  )('%s', async (_form, content) => expect((await runJson('check', save(content))).code).toBe(26));
});

test.each([
  [VERSION_1.replace('"version": 1', '"version": 2'), /version is 2.*\n.*update subtexel/],
  [VERSION_1.replace('"flags": 0,', '"flags": 0'), /line 7, column 3/],
  [VERSION_1.replace('"numLevels"', '"flags"'), /line 7: "flags" is given twice/],
  [VERSION_1.slice(0, 60), /line \d/],
  ['{ "desc": "rgba" }', /desc is "rgba", which is no format/],
  ['[]', /one JSON object/],
  ['', /is empty/],
  ['['.repeat(100_000), /nested too deeply/],
])('refuses bad file %# by name', async (content, message) => {
  const stderr = await fail(1, 'check', save(content));
  expect(stderr).toContain('desc.json: ');
  expect(stderr).toMatch(message);
});
