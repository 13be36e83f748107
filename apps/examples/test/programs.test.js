import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readTexture } from 'subtexel/io';
import { afterAll, expect, test } from 'vitest';

const cwd = mkdtempSync(path.join(tmpdir(), 'subtexel-'));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test.each([
  ['cone-beam', 'reconstruction.png'],
  ['volume-renderer', 'volume.png'],
  ['bicubic', 'bicubic.png'],
  ['advection', 'advection.png'],
])('%s runs by itself and draws %s', (example, picture) => {
  const main = fileURLToPath(new URL(`../dist/${example}/main.js`, import.meta.url));
  expect(execFileSync(process.execPath, [main], { cwd, encoding: 'utf8' })).toContain(picture);
  const [pixels] = readTexture(readFileSync(path.join(cwd, picture))).levels;
  expect(new Set(pixels).size).toBeGreaterThan(50);
});
