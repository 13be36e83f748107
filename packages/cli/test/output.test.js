import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { Writable } from 'node:stream';
import { readNpyHeader } from '@subtexel/io';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { main } from '../dist/index.js';
import { BIN, fail, npy, recorder, runJson, scratch, succeed } from './support/run.js';

const file = scratch();
const image = file('image.npy', npy(Float32Array.of(1, 2, 3, 4), [2, 2]));
const points = file('points.csv', '0.5,0.5\n1.5,1.5\n');
const sampleTo = (output) => ['sample', image, '--coords', points, '-o', output];
const onPosix = test.skipIf(process.platform === 'win32');
const systemError = (code) => Object.assign(new Error(code), { code });

onPosix.each(['SIGINT', 'SIGTERM'])('%s while a picture is written leaves the old file', async (signal) => {
  fs.mkdirSync(file(signal));
  const old = file(`${signal}/out.npy`, 'old');
  // The process signals itself once it has opened the draft, so the moment does not depend on timing.
  const hook = file(
    'signal.cjs',
    `const fs = require('node:fs'), { fchmodSync } = fs;
     fs.fchmodSync = (...args) => (process.kill(process.pid, '${signal}'), fchmodSync(...args));`,
  );
  const child = spawn(process.execPath, ['-r', hook, BIN, 'warp', image, '-o', old]);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect([fs.readdirSync(file(signal)), fs.readFileSync(old, 'utf8')]).toEqual([['out.npy'], 'old']);
});

test('a failed check keeps its status when the reader has left', async () => {
  const other = file('other.npy', npy(Float32Array.of(1, 2, 3, 5), [2, 2]));
  const refused = file('refused.json', '{ "desc": "float", "extent": [999999, 999999], "texDesc": {} }');
  for (const [words, status] of [
    [['diff', image, other], 1],
    [['diff', image, image], 0],
    [['check', refused], 1],
  ]) {
    const stdout = new Writable({ write: (_part, _encoding, done) => done(systemError('EPIPE')) }).on(
      'error',
      () => {},
    );
    expect(await main(words, { stdout, stderr: recorder() })).toBe(status);
  }
});

test('a read-only file is not replaced', async () => {
  fs.chmodSync(file('kept.csv', 'old'), 0o444);
  expect(await fail(1, sampleTo(file('kept.csv')))).toContain('it is read-only');
  expect(fs.readFileSync(file('kept.csv'), 'utf8')).toBe('old');
});

onPosix('links to a file that does not exist yet are followed', async () => {
  fs.mkdirSync(file('far'));
  fs.symlinkSync('far/second.csv', file('first.csv'));
  fs.symlinkSync('../far/new.csv', file('far/second.csv'));
  await succeed(sampleTo(file('first.csv')));
  expect(fs.lstatSync(file('first.csv')).isSymbolicLink()).toBe(true);
  expect(fs.readFileSync(file('far/new.csv'), 'utf8')).toBe('1\n4\n');
});

onPosix('a named pipe gets a .npy whose header counts the rows', async () => {
  execFileSync('mkfifo', [file('pipe.npy')]);
  const reading = fs.promises.readFile(file('pipe.npy'));
  await succeed(sampleTo(file('pipe.npy')));
  const bytes = await reading;
  expect(readNpyHeader(bytes).shape).toEqual([2]);
  expect(bytes).toEqual(npy(Float32Array.of(1, 4)));
});

describe('a rename that fails', () => {
  afterEach(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });

  function failOnce(code) {
    vi.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
      throw systemError(code);
    });
    syncBuiltinESMExports();
  }

  test('for a moment is tried again', async () => {
    ['EPERM', 'EBUSY'].forEach(failOnce);
    await succeed(sampleTo(file('held.csv', 'old')));
    expect(fs.renameSync).toHaveBeenCalledTimes(3);
    expect(fs.readFileSync(file('held.csv'), 'utf8')).toBe('1\n4\n');
  });

  test('for good keeps both the old file and the finished result', async () => {
    failOnce('EIO');
    const [, draft] = /the finished result is in (.*)/.exec(await fail(1, sampleTo(file('stuck.csv', 'old'))));
    expect([file('stuck.csv'), draft].map((path) => fs.readFileSync(path, 'utf8'))).toEqual(['old', '1\n4\n']);
  });
});

test('sample --json is one valid object when a late row is bad', async () => {
  const table = file('late.csv', `${'0.5,0.5\n'.repeat(2 ** 18)}1,oops\n`);
  const { exit, results, error } = await runJson('sample', image, '--coords', table, '--threads', 1);
  expect([exit, results.length, results.at(-1)]).toEqual([1, 2 ** 18, [1]]);
  expect(error.message).toContain('line 262145');
});

test('a huge file is refused from its header, by the name of the flag', async () => {
  // The file is sparse, and too long to be read at all.
  fs.truncateSync(file('huge.npy', npy(new Float32Array(0), [30000, 30000])), 128 + 3.6e9);
  for (const words of [
    ['info', file('huge.npy')],
    ['diff', image, file('huge.npy')],
  ]) {
    expect(await fail(1, words)).toMatch(/30000×30000 texels.*\n.*raise --max-mib/);
  }
});
