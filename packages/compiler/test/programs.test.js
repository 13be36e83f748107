import { runProgram } from '@subtexel/compiler';
import { describe, expect, test } from 'vitest';
import { fixture } from './support/run.js';

const PROGRAMS = JSON.parse(fixture('programs/index.json'));

function run({ files, args }, threads) {
  return runProgram({
    files: Object.fromEntries(files.map((name) => [name, fixture(`programs/${name}`)])),
    args,
    threads,
  });
}

describe('a correct program prints what it prints on an H100, with no error', () => {
  test.each(PROGRAMS.filter(({ mistake }) => !mistake))('$name', async (program) => {
    for (const threads of [1, 2]) {
      const { status, stdout, stderr } = await run(program, threads);
      expect(stderr).not.toMatch(/\berror\b/);
      expect(stdout).toBe(fixture(`programs/${program.name}.out`));
      expect(status).toBe(program.exitStatus);
    }
  });
});

describe('a mistake is reported at its line, with the status that an H100 returns and a fix', () => {
  test.each(PROGRAMS.filter(({ mistake }) => mistake))('$name', async (program) => {
    const { name, files, mistake, exitStatus } = program;
    const { status, stdout, stderr, diagnostics } = await run(program, 1);
    const first = diagnostics.find(({ severity }) => severity === 'error');
    expect(first, stderr).toMatchObject({ file: files[0], help: expect.stringMatching(/\w+ \w+/) });
    expect(mistake.lines).toContain(first.line);
    expect(stderr).toMatch(
      new RegExp(`:${first.line}: error\\[${first.id}\\]: .*\n +${first.line} \\| .*// MISTAKE\n`),
    );
    expect(status).toBe(exitStatus);
    if (mistake.unspecified) return;
    expect(first.silentOnGpu ? null : first.status).toBe(mistake.status);
    expect(stdout).toBe(fixture(`programs/${name}.out`));
  });
});
