import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { afterAll, describe, expect, test } from 'vitest';
import { DiskFiles } from '../src/platform/disk-files.js';

const READ = { read: true };
const WRITE = { write: true, create: true, truncate: true };

describe.skipIf(process.platform === 'win32')('a program confined to two folders', () => {
  const top = realpathSync(mkdtempSync(`${tmpdir()}/subtexel-files-`));
  afterAll(() => rmSync(top, { recursive: true }));
  for (const folder of ['work/sub', 'data', 'work-other']) mkdirSync(`${top}/${folder}`, { recursive: true });
  for (const file of ['work/a', 'data/b', 'work-other/c']) writeFileSync(`${top}/${file}`, file);
  const links = {
    file: '../work-other/c',
    folder: '../work-other',
    dangling: '../work-other/new',
    allowed: '../data/b',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, `${top}/work/${name}`);

  const denied = [];
  const files = new DiskFiles([`${top}/work`, `${top}/data`], (file) => denied.push(file));
  const at = (path) => `${top}/work/${path}`;

  test.each([
    ['a', 'work/a'],
    ['sub/../a', 'work/a'],
    ['../data/b', 'data/b'],
    ['allowed', 'data/b'],
  ])('reads %s', (path, content) => {
    const [file, bytes] = [files.open(at(path), READ), Buffer.alloc(20)];
    expect(bytes.toString('utf8', 0, file.read(bytes, 0))).toBe(content);
    file.close();
  });

  test.each([
    '../work-other/c',
    'file',
    'folder/c',
    'folder/new',
    'dangling',
    'missing/../file',
    'folder/../work-other/c',
  ])('cannot reach %s', (path) => {
    for (const mode of [READ, WRITE]) expect(() => files.open(at(path), mode)).toThrow(/EACCES|ENOENT/);
    expect(() => files.status(at(path))).toThrow(/EACCES|ENOENT/);
    expect(() => files.makeFolder(at(path))).toThrow(/EACCES|ENOENT|EEXIST/);
    expect(readdirSync(`${top}/work-other`)).toEqual(['c']);
    expect(readFileSync(`${top}/work-other/c`, 'utf8')).toBe('work-other/c');
  });

  test('cannot list, move or remove what is outside, and the user hears of a refused file', () => {
    expect(() => files.list(at('..'))).toThrow('EACCES');
    expect(() => files.rename(at('a'), at('folder/a'))).toThrow('EACCES');
    expect(() => files.rename(at('folder/c'), at('c'))).toThrow('EACCES');
    expect(() => files.remove(at('folder/c'))).toThrow('EACCES');
    expect(() => files.removeFolder(`${top}/data`)).toThrow('EACCES');
    expect(() => files.open(at('folder/c'), READ)).toThrow('EACCES');
    expect(denied.at(-1)).toBe(`${top}/work-other/c`);
  });

  test('removes a link, not its target', () => {
    files.remove(at('allowed'));
    expect([existsSync(at('allowed')), existsSync(`${top}/data/b`)]).toEqual([false, true]);
  });
});
