import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../dist/commands/index.js';
import { COMMAND_LIST } from '../dist/commands/list.js';
import { CAUSE_HELP } from '../dist/diff/cause.js';
import { parseCommandLine } from '../dist/shell/parser.js';
import { BIN, fail, npy, run, runJson, scratch, succeed } from './support/run.js';

const file = scratch();
const image = file('image.npy', npy(Float32Array.of(1, 2, 3, 4), [2, 2]));
const points = file('points.csv', '0.5,0.5\n');
const manual = ['commands.md', 'run.md']
  .map((page) => readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8'))
  .join('');
const onPosix = test.skipIf(process.platform === 'win32');

describe.each(COMMANDS)('$name', ({ name, flags, examples }) => {
  test('has every flag in its help and in the manual', async () => {
    const help = await succeed(name, '--help');
    for (const flag of Object.keys(flags))
      for (const text of [help, manual]) expect(text).toMatch(new RegExp(`--${flag}\\b`));
    expect(await succeed('--help')).toContain(`  ${name} `);
  });

  test('has examples that parse', async () => {
    expect(await succeed(name, '-h')).toContain('Examples:');
    for (const [words] of examples) {
      const request = await parseCommandLine([name, ...words.split(' ').filter(Boolean)], {
        commands: COMMAND_LIST,
        version: '1',
      });
      expect(request.command.flags).toBe(flags);
    }
  });
});

test('the manual lists every cause that diff names', () => {
  for (const id of Object.keys(CAUSE_HELP)) expect(manual).toContain(`\`${id}\``);
});

test('--version prints the version', async () => expect(await succeed('--version')).toMatch(/^\d+\.\d+\.\d+\n$/));

test.each([
  [[], 'name a command'],
  [['wrap'], 'Did you mean warp?'],
  [['warp', 'in.png'], '--output'],
  [['warp', '-o', 'out.png'], "missing required argument 'IN'"],
  [['warp', 'in.png', '-o', 'out.png', '--rotat', '3'], 'Did you mean --rotate?'],
  [['warp', 'in.png', '-o', 'out.png', '--rotate', ''], '--rotate takes a finite number'],
  [['warp', 'in.png', '-o', 'out.png', '--filter', 'sinc'], 'one of point, linear, cubic'],
  [['warp', 'in.png', '-o', 'out.png', '--threads', '0'], 'a whole number from 1'],
  [['warp', 'in.png', '-o', 'out.gif'], '.png'],
  [['sample', 'in.png', '--coords', 'points.csv', '-o', 'out.png'], '.npy'],
  [['info', 'a.png', 'b.png'], 'too many arguments'],
])('%j is wrong usage', async (words, message) => expect(await fail(2, words)).toContain(message));

describe('bad input', () => {
  test('gets status 1, the name and the cause', async () => {
    expect(await fail(1, 'info', file('missing.png'))).toMatch(/missing\.png: cannot read: no such file/);
    expect(await fail(1, 'info', file('.'))).toContain('it is a folder');
    expect(await fail(1, 'info', file('cut.npy', readFileSync(image).subarray(0, 130)))).toContain('cut.npy: ');
    expect(await fail(1, 'warp', image, '-o', file('nowhere/out.png'))).toMatch(/out\.png: cannot write/);
  });

  test('is JSON too with --json', async () => {
    expect(await runJson('warp', image, '--read', 'normalized', '-o', file('out.png'))).toMatchObject({
      exit: 1,
      error: { status: 'cudaErrorInvalidNormSetting', code: 27, help: expect.any(String) },
    });
  });

  test('cannot send control characters to the terminal', async () => {
    expect((await run('info', 'red\u001b[31m.png')).stderr).not.toContain('\u001b');
  });
});

describe('output', () => {
  function folderWithOldFile(name) {
    mkdirSync(file(name));
    const old = file(`${name}/out.csv`, 'old');
    const expectUntouched = () =>
      expect([readdirSync(file(name)), readFileSync(old, 'utf8')]).toEqual([['out.csv'], 'old']);
    return { old, expectUntouched };
  }

  test('stays as it was when a late row is bad', async () => {
    const { old, expectUntouched } = folderWithOldFile('late');
    const table = file('late.csv', `${'1,1\n'.repeat(270_000)}1,oops\n`);
    expect(await fail(1, 'sample', image, '--coords', table, '-o', old, '--threads', 1)).toContain('line 270001');
    expectUntouched();
  });

  onPosix('stays as it was after Ctrl-C', async () => {
    const { old, expectUntouched } = folderWithOldFile('stopped');
    const child = spawn(process.execPath, [BIN, 'sample', image, '--coords', '-', '-o', old]);
    const ended = once(child, 'exit');
    child.stdin.on('error', () => {}).write('1,1\n'.repeat(100_000));
    while (readdirSync(file('stopped')).length < 2 && child.exitCode === null) await setTimeout(20);
    child.kill('SIGINT');
    expect(await ended).toEqual([null, 'SIGINT']);
    expectUntouched();
  });

  onPosix('goes through a link and keeps the permissions', async () => {
    chmodSync(file('target.csv', 'old'), 0o640);
    symlinkSync(file('target.csv'), file('link.csv'));
    await succeed('sample', image, '--coords', points, '-o', file('link.csv'));
    expect(lstatSync(file('link.csv')).isSymbolicLink()).toBe(true);
    expect([readFileSync(file('target.csv'), 'utf8'), statSync(file('target.csv')).mode & 0o777]).toEqual([
      '1\n',
      0o640,
    ]);
  });
});

describe('as a process', () => {
  test('reads standard input and sets the exit status', () => {
    const sample = (input) =>
      spawnSync(process.execPath, [BIN, 'sample', image, '--coords', '-'], { input, encoding: 'utf8' });
    expect(sample('y,x\n1.5,0.5\n')).toMatchObject({ status: 0, stdout: '3\n', stderr: '' });
    expect(sample('1,2,3\n')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: standard input: line 1/),
    });
  });

  test.each(['--help', '--version'])('%s loads no other package of ours', (flag) => {
    const env = { ...process.env, NODE_DEBUG: 'esm' };
    const { stderr } = spawnSync(process.execPath, [BIN, flag], { env, encoding: 'utf8', maxBuffer: 2 ** 26 });
    expect([...new Set(stderr.match(/(?<=packages\/)\w+(?=\/dist\/)/g))]).toEqual(['cli']);
  });

  test('ends quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [
      BIN,
      'sample',
      image,
      '--coords',
      file('many.npy', npy(new Float32Array(1e6), [5e5, 2])),
    ]);
    let stderr = '';
    child.stderr.on('data', (part) => (stderr += part));
    child.stdout.once('data', () => child.stdout.destroy());
    expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
  });
});
