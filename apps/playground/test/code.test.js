import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { describeInBrowser, launchBrowser, openPage, serveFolder } from '../../../tools/test/support/browser.js';
import { PROGRAM_NAMES } from '../src/shared/code.js';
import { writeLink } from '../src/shared/link.js';
import { DIST, dropFiles, expectText, follow, readCanvas, visit } from './support/site.js';

const SLOW = { timeout: 300_000 };

const recorded = (name) =>
  readFileSync(new URL(`../../../packages/compiler/test/fixtures/programs/${name}`, import.meta.url), 'utf8');

/** Opens the site once for all the tests of a `describe`, since the first Run on a page is the costly one. */
function useCodePage(isolated) {
  const site = { requests: [] };
  let [browser, server, problems] = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serveFolder(DIST, { base: '/a/sub-path/', isolated })]);
    const opened = await openPage(browser, { viewport: { width: 1200, height: 640 } });
    const { page } = opened;
    problems = opened.problems;
    page.context().on('request', (request) => request.url().startsWith('http') && site.requests.push(request.url()));
    await page.goto(`${server.url}#v=1&page=mistakes`);
    const status = page.getByTestId('run-status');
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    const ended = async () => {
      await status.getByText(/Ended|not compile|could not/).waitFor(SLOW);
      return status.textContent();
    };
    Object.assign(site, { page, status, press, ended, url: server.url });
    site.editor = page.getByLabel('CUDA source');
    site.run = () => press('Run').then(ended);
    site.printed = async () => (await page.locator('.output .stdout').allTextContents()).join('');
    site.paste = async (text) => {
      await site.editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    };
  });
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  return site;
}

async function mendsAProgram(site) {
  const { page } = site;
  await visit(page, 'Code');
  const [right, wrong] = ['cudaReadModeElementType', 'cudaReadModeNormalizedFloat'];
  await site.paste(recorded('colour_lut.cu').replace(right, wrong));
  await site.press('Run');
  await site.status.getByText(/Fetching the compiler: \d+ of 104 MB/).waitFor(SLOW);
  await site.ended();
  await expectText(page.locator('.marked-line').last(), 'cudaCreateTextureObject(&lut');
  await expectText(page.getByRole('note').last(), right);

  await site.paste(recorded('colour_lut.cu'));
  expect(await site.run()).toContain('status 0');
  expect(await site.printed()).toBe(recorded('colour_lut.out'));
  expect(await page.locator('.marked-line').count()).toBe(0);
  expect(site.requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
}

describeInBrowser('the Code page', () => {
  describe('with isolation', () => {
    const site = useCodePage(true);

    test('a pasted mistake is marked on its line, and once mended gives the H100’s output', SLOW, async () => {
      expect(await site.page.evaluate(() => crossOriginIsolated)).toBe(true);
      await mendsAProgram(site);
    });
  });

  describe('without isolation', () => {
    const site = useCodePage(false);

    test('only Run fetches the compiler, and a link’s source is shown as text and not run', async () => {
      const { page, requests } = site;
      expect(requests.filter((url) => /editor|compiler|llvm/.test(url))).toEqual([]);
      const source = 'int main() { puts("<img src=x>"); }';
      await follow(page, writeLink({ page: 'code', program: 'own', source }));
      await expectText(site.editor, source);
      await site.editor.press('End');
      await page.keyboard.type(' // edited');
      await expect.poll(() => page.url()).toContain(writeLink({ source: `${source} // edited` }).slice(4));
      await page.reload();
      await expectText(site.editor, `${source} // edited`);

      for (const program of PROGRAM_NAMES.filter((name) => name !== 'own').toReversed()) {
        await follow(page, writeLink({ page: 'code', program }));
        await expectText(site.editor, '#include');
      }
      await expectText(site.status, 'Not run yet');
      expect(requests.filter((url) => /compiler|llvm/.test(url))).toEqual([]);
    });

    test('a pasted mistake is marked on its line, and once mended gives the H100’s output', SLOW, () =>
      mendsAProgram(site),
    );

    test('a compile error is marked until its line is edited', SLOW, async () => {
      await site.paste('int main() {\n  return absent;\n}');
      expect(await site.run()).toContain('does not compile');
      await expectText(site.page.locator('.marked-line'), 'return absent');
      await expectText(site.page.getByRole('note'), "undeclared identifier 'absent'");
      await site.page.locator('.marked-line').click();
      await site.page.keyboard.type(' ');
      expect(await site.page.getByRole('note').count()).toBe(0);
    });

    test('an endless program stops, endless output is capped, and the compiler stays', SLOW, async () => {
      const { page } = site;
      const fetched = () => site.requests.filter((url) => url.includes('llvm')).length;
      const before = fetched();
      await site.paste(`#include <stdio.h>
        __global__ void spin(volatile int *n) { while (!*n); }
        int main(int argc, char **argv) {
          do puts("<b>started</b>"); while (argc > 1);
          int *n; cudaMallocManaged(&n, 4); *n = 0; spin<<<1, 1>>>(n);
        }`);
      await site.press('Run');
      await page.getByLabel('Output').getByText('<b>started</b>').waitFor(SLOW);
      await site.press('Stop');
      await expectText(site.status, 'Stopped');

      await page.getByLabel('Arguments').fill('flood');
      expect(await site.run()).toContain('status 153');
      expect((await site.printed()).length).toBe(2 ** 20);
      expect(fetched()).toBe(before);
    });

    test('a dropped file is an input, and a written picture is shown', SLOW, async () => {
      const { page } = site;
      await site.press('Turn a picture');
      await dropFiles(page, { 'my photo.pgm': Buffer.from(`P5\n# flat\n9 9\n255\n${'2'.repeat(81)}`) });
      await page.getByLabel('Arguments').fill('"my photo.pgm"');
      expect(await site.run()).toContain('status 0');
      await page.getByRole('img', { name: 'turned.pgm' }).waitFor();
      const { width, pixels } = await readCanvas(page);
      expect([width, ...pixels.subarray(160, 164)]).toEqual([9, 50, 50, 50, 255]);
    });

    test('Explore’s program runs here, and prints the inspected value', SLOW, async () => {
      const { page } = site;
      await follow(page, '#v=1&filterMode=Linear&addressMode=Clamp,Clamp,Clamp&probe=1.8,2.1');
      await site.press('Take it away');
      await site.press('Run it here');
      await site.ended();
      expect(await site.printed()).toBe(`${(71 * 2 + 31 * 14 + 108 * 16 + 46 * 4) / 256}\n`);
    });
  });
});
