import { readFile } from 'node:fs/promises';
import { readTexture } from '@subtexel/io';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../../../tools/test/support/browser.js';
import { expectText, follow, readCanvas, settled, useSite, visit } from './support/site.js';

describeInBrowser('moving about the site', () => {
  const open = useSite();

  test.each(['light', 'dark'])(
    'the theme button leaves a %s system theme, also after a reload',
    async (colorScheme) => {
      const page = await open('#v=1&page=mistakes', { colorScheme });
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const flip = () => page.getByRole('button', { name: 'Switch between light and dark' }).click();
      const system = await background();
      await flip();
      const chosen = await background();
      expect(chosen).not.toBe(system);
      await page.reload();
      expect(await background()).toBe(chosen);
      await flip();
      expect(await background()).toBe(system);
    },
  );

  test('Back and Forward go through the pages that were visited, with their settings', async () => {
    const page = await open();
    const current = page.locator('[aria-current=page]');
    await page.getByLabel('Inspected x').fill('0.125');
    await visit(page, 'Mistakes');
    await page.getByRole('button', { name: 'Bound to host memory' }).click();
    await page.goBack();
    await expectText(page.getByRole('heading', { level: 2 }), 'looked up by name');
    await page.goBack();
    await expectText(current, 'Explore');
    await expectText(page.getByTestId('call'), 'tex2D(tex, 0.125,');
    await page.goForward();
    await expectText(current, 'Mistakes');
  });

  test('Back to the bare address shows the first set-up, in Take it away too', async () => {
    const page = await open();
    const first = await page.getByTestId('call').textContent();
    await follow(page, '#v=1&texture=volume&fetch=tex3D');
    await page.getByRole('button', { name: 'Take it away' }).click();
    await expectText(page.getByLabel('CUDA C++ program'), 'tex3D<');
    await page.goBack();
    await expectText(page.getByTestId('call'), first);
    await expectText(page.getByLabel('CUDA C++ program'), 'tex2D<');
    expect(new URL(page.url()).hash).toBe('');
  });

  test('the fluid keeps its dye during a visit to another page', async () => {
    const page = await open('#v=1&page=fluid', { reducedMotion: 'reduce' });
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    const { pixels } = await readCanvas(page);
    await visit(page, 'Mistakes');
    await visit(page, 'Fluid');
    expect(new Set(pixels).size).toBeGreaterThan(50);
    await expect.poll(async () => pixels.equals((await readCanvas(page)).pixels)).toBe(true);
    await page.getByRole('button', { name: 'Play' }).click();
    await expect.poll(async () => pixels.equals((await readCanvas(page)).pixels), { timeout: 20_000 }).toBe(false);
  });

  test('Save PNG during a redraw saves the view that is being drawn', async () => {
    const page = await open('#v=1', { viewport: { width: 800, height: 400 } });
    await settled(page);
    await page.getByRole('button', { name: 'Take it away' }).click();
    const download = page.waitForEvent('download');
    await page.getByText('Save PNG').evaluate((button) => {
      location.hash = '#v=1&texture=chart&colouring=rgb&span=300';
      button.click();
    });
    const saved = readTexture(await readFile(await (await download).path())).levels[0];
    await expectText(page.getByTestId('texture-summary'), '256 × 256');
    await settled(page);
    expect((await readCanvas(page)).pixels.equals(saved)).toBe(true);
  });
});
