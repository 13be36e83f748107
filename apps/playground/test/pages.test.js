import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { describeInBrowser, serveFolder } from '../../../tools/test/support/browser.js';
import { DIST, dropFiles, expectText, readCanvas, settled, useSite, visit } from './support/site.js';

async function countColours(page) {
  const { pixels } = await readCanvas(page);
  return new Set(new Uint32Array(Uint8Array.from(pixels).buffer)).size;
}

const POLL = { timeout: 20_000 };

describeInBrowser('the site', () => {
  const open = useSite();

  test('each classic mistake opens broken, and draws its picture once fixed', async () => {
    const page = await open('#v=1&page=mistakes');
    const statuses = [
      'InvalidTexture',
      'InvalidTexture',
      'InvalidFilterSetting',
      'SymbolNotFound',
      'InvalidFilterSetting',
    ];
    const entries = await page.getByRole('navigation', { name: 'Classic mistakes' }).getByRole('button').all();
    expect(entries).toHaveLength(statuses.length);
    for (const [index, entry] of entries.entries()) {
      await entry.click();
      await expectText(page.getByRole('status'), `cudaError${statuses[index]}`);
      await page.getByRole('button', { name: 'Apply the fix' }).click();
      await expectText(page.getByRole('status'), 'cudaSuccess');
      expect(await countColours(page)).toBeGreaterThanOrEqual(16);
    }
  });

  test('the fluid is still until it is stirred, and shows its fetch rate', async () => {
    const page = await open('#v=1&page=fluid', { reducedMotion: 'reduce' });
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    expect(Number(await page.locator('.rates dd').first().textContent())).toBeGreaterThan(0);

    const middle = async () => {
      const { width, height, pixels } = await readCanvas(page);
      return pixels.readUInt32LE(4 * (width * Math.floor(height * 0.9) + width / 2));
    };
    const still = await middle();
    const { x, y, width, height } = await page.getByRole('application').boundingBox();
    await page.mouse.move(x + 0.45 * width, y + 0.9 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.5 * width, y + 0.9 * height, { steps: 6 });
    await expect.poll(middle, POLL).not.toBe(still);
  });

  test('the volume is drawn, turns with the keyboard, and shows its fetch rate', async () => {
    const page = await open('#v=1&page=volume', { reducedMotion: 'reduce' });
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    expect(Number(await page.locator('.rates dd').first().textContent())).toBeGreaterThan(0);
    expect(await countColours(page)).toBeGreaterThan(1000);
    const { pixels } = await readCanvas(page);
    await page.getByRole('application').press('ArrowRight');
    await expect.poll(async () => pixels.equals((await readCanvas(page)).pixels), POLL).toBe(false);
  });

  test('it works with isolation headers too', async () => {
    const server = await serveFolder(DIST, { isolated: true });
    try {
      const page = await open(server.url);
      await settled(page);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
      expect(await countColours(page)).toBeGreaterThan(100);
      await page.getByRole('button', { name: 'Fluid' }).click();
      await expect.poll(() => page.locator('.rates dd').first().textContent(), POLL).toMatch(/\d/);
    } finally {
      await server.close();
    }
  });

  test('it works from a disk with no network', async () => {
    const page = await open(pathToFileURL(`${DIST}index.html`).href, { offline: true });
    await dropFiles(page, { 'ramp.pgm': Buffer.from('P2 3 1 255 0 128 255\n') });
    await expectText(page.getByTestId('texture-summary'), '3 × 1 uchar1');
    await settled(page);
    expect(await countColours(page)).toBeGreaterThan(100);
    await visit(page, 'Code');
    await expectText(page.getByLabel('CUDA source'), '__global__');
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await expectText(page.getByRole('status'), 'Serve this folder over HTTP');
  });

  test('on a phone, a tap inspects and no page is wider than the screen', async () => {
    const page = await open('#v=1&addressMode=Clamp,Clamp,Clamp&centre=1.5,2.5&span=50', {
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
    });
    await settled(page);
    await page.getByRole('application').tap();
    await expectText(page.getByTestId('call'), 'tex2D(tex, 1.5, 2.5)');
    await page.getByRole('radio', { name: 'Settings' }).check();
    for (const name of ['Explore', 'Code', 'Mistakes', 'Fluid', 'Volume']) {
      await page.getByRole('button', { name, exact: true }).tap();
      const overflowing = await page
        .locator('html, .masthead, main, .panel')
        .evaluateAll((elements) =>
          elements.filter((element) => element.scrollWidth > element.clientWidth).map((element) => element.className),
        );
      expect(overflowing, name).toEqual([]);
    }
  });
});
