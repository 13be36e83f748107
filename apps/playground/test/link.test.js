import { expect, test } from 'vitest';
import { builtInSetup } from '../src/shared/presets.js';
import { BLANK_PLACE, LinkError, readLink, writeLink } from '../src/shared/link.js';
import { BUILT_IN_NAMES } from '../src/shared/setup.js';
import version1 from './fixtures/version-1-link.json';

// Links are out in the world: if one of these two fails, mend the code and leave the fixture alone.
test('a version 1 link with every field opens as it always did', () => {
  expect(readLink(version1.fragment)).toMatchObject(version1.settings);
});

test('the fields that a version 1 link omits keep their meaning', () => {
  expect(readLink('#v=1')).toMatchObject(version1.settingsWhenOmitted);
});

test('settings survive the trip through a link', () => {
  const links = [
    { ...version1.settings, frame: 2 },
    { page: 'code', program: 'own', source: 'puts("é & #\\n");\n', args: 'a&b "c d"' },
    { page: 'code', source: '' },
    ...BUILT_IN_NAMES.map((name) => ({ ...BLANK_PLACE, ...builtInSetup(name) })),
  ];
  for (const link of links) expect(readLink(new URL(writeLink(link), 'https://example.org').hash)).toMatchObject(link);
});

test('a short link cannot unpack to a huge program', () => {
  expect(() => readLink(writeLink({ source: ' '.repeat(2 ** 22) }))).toThrow('at most 1 MiB');
});

test.each([
  ['#texture=chart', 'no format version'],
  ['#v=2&texture=chart', 'version is "2"'],
  ['#v=1&texture=teapot', 'texture is "teapot", but must be one of numbers, chart'],
  ['#v=1&filtermode=Linear', 'unknown setting, "filtermode"'],
  ['#v=1&__proto__=1', 'unknown setting'],
  ['#v=1&fetch=constructor', 'must be one of tex1Dfetch'],
  ['#v=1&span=0', 'must be a number from'],
  ['#v=1&level=', 'must be a number from'],
  ['#v=1&probe=1,NaN', 'must be 2 values'],
  ['#v=1&addressMode=Wrap,Wrap', 'must be 3 values'],
  ['#v=1&face=1.5', 'must be a whole number from 0 to 5'],
  ['#v=1&program=../x', 'must be one of whirlpool'],
  [writeLink({ source: 'int main() { return 0; }' }).slice(0, -6), 'may have been cut short'],
  ['#v=1&source=', 'must be a whole packed program'],
  ['#v=1&sRGB=yes', 'must be 0 or 1'],
])('%s is refused with the reason', (fragment, reason) => {
  expect(() => readLink(fragment)).toThrow(LinkError);
  expect(() => readLink(fragment)).toThrow(reason);
});
