import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, launchBrowser, openPage, serveFolder } from '../../../tools/test/support/browser.js';
import { fixture } from './support/run.js';

describeInBrowser('runProgram in a web worker, built by Vite', () => {
  test('loads the toolchain with progress, runs a program and finds a mistake', async () => {
    const outDir = mkdtempSync(path.join(tmpdir(), 'subtexel-compiler-'));
    onTestFinished(() => rmSync(outDir, { recursive: true }));
    await build({
      root: fileURLToPath(new URL('browser', import.meta.url)),
      logLevel: 'error',
      worker: { format: 'es' },
      build: { outDir },
    });
    const [server, browser] = [await serveFolder(outDir, { isolated: true }), await launchBrowser()];
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const { page, problems } = await openPage(browser);
    await page.goto(server.url);
    const run = (name) =>
      page.evaluate((options) => globalThis.runProgram(options), {
        files: { 'main.cu': fixture(`programs/${name}.cu`) },
        threads: 2,
      });

    const first = await run('histogram');
    expect(first).toMatchObject({ status: 0, stdout: fixture('programs/histogram.out') });
    const { loaded, total } = first.steps.findLast(({ step }) => step === 'download');
    expect([loaded, total > 1e8]).toEqual([total, true]);

    const second = await run('mistakes/write_past_end');
    expect(second.diagnostics[0]).toMatchObject({ severity: 'error', file: 'main.cu' });
    expect(second.steps.filter(({ step }) => step === 'download' || step === 'prepare')).toEqual([]);
    expect(problems).toEqual([]);
  });
});
