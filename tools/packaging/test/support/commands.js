import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { environment } from '../../../scripts/programs.js';
import { ROOT } from '../../../scripts/workspace.js';

/** Runs a program, and resolves to `{ status, stdout, stderr }` however it ends. */
export function attempt(cwd, program, ...args) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env: environment(), maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

/** Runs a program, and resolves to its stdout. If it fails, throws with all that it printed. */
export async function run(cwd, program, ...args) {
  const { status, stdout, stderr } = await attempt(cwd, program, ...args);
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/** A folder outside the checkout that lasts as long as the test file. */
export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'subtexel-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes files, given by relative path. Plain objects become JSON. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content.constructor === Object ? JSON.stringify(content) : content);
  }
}

/** Compiles a folder's TypeScript in place, strictly, as a user's project would. Resolves as `attempt` does. */
export function compile(folder, options = {}) {
  const compilerOptions = { target: 'es2022', module: 'nodenext', strict: true, types: [], ...options };
  writeFiles(folder, { 'tsconfig.json': { compilerOptions } });
  return attempt(folder, path.join(ROOT, 'node_modules/.bin/tsc'), '--pretty', 'false');
}
