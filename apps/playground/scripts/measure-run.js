// Times the Code page's first Run, and later Runs of the same program after an edit. Build the site first.
import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage, serveFolder } from '../../../tools/test/support/browser.js';

const EDITS = 5;

const server = await serveFolder(fileURLToPath(new URL('../dist/', import.meta.url)));
const browser = await launchBrowser();
try {
  const { page } = await openPage(browser);
  await page.goto(`${server.url}#v=1&page=code`);
  for (let edit = 0; edit <= EDITS; edit++) {
    await page.getByLabel('CUDA source').press('ControlOrMeta+End');
    if (edit > 0) await page.keyboard.insertText(`__global__ void added${edit}(int *n) { *n = ${edit}; }\n`);
    const start = performance.now();
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await page.getByRole('img', { name: 'whirlpool.ppm' }).waitFor({ timeout: 300_000 });
    console.log(`${edit > 0 ? 'after an edit' : 'first Run'}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
