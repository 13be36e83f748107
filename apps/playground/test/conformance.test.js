import { fileURLToPath } from 'node:url';
import { createRuntime } from '@subtexel/core';
import { findMismatches, replay, wordsOf } from '@subtexel/tools';
import { readRecordings, suiteFiles } from '@subtexel/tools/files';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, launchBrowser, openPage } from '../../../tools/test/support/browser.js';

describeInBrowser('the recordings', () => {
  let browser;
  let page;

  beforeAll(async () => {
    const entry = fileURLToPath(new URL('support/replay-page.js', import.meta.url));
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      build: { write: false, lib: { entry, name: 'replay', formats: ['iife'] } },
    });
    browser = await launchBrowser();
    ({ page } = await openPage(browser));
    await page.addScriptTag({ content: output[0].code });
  });
  afterAll(() => browser?.close());

  test.each(['simd', 'scalar'])(
    '%s: every suite gives the same bits in Chromium as in Node and on the GPU',
    async (backend) => {
      const cuda = await createRuntime({ backend, onWarning() {} });
      const recordings = suiteFiles().flatMap((file) => [...readRecordings(file)]);
      const inBrowser = JSON.parse(
        await page.evaluate((args) => replayAll(...args), [JSON.stringify(recordings), backend]),
      );

      expect(inBrowser.length).toBeGreaterThan(1000);
      const differing = recordings.filter(
        (recording, index) =>
          inBrowser[index].join() !== wordsOf(replay(cuda, recording)).join() ||
          findMismatches(recording, Uint32Array.from(inBrowser[index])).length > 0,
      );
      expect(differing.map(({ name }) => name)).toEqual([]);
    },
  );
});
