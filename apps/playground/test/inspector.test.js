import { expect, test } from 'vitest';
import { describeInBrowser } from '../../../tools/test/support/browser.js';
import { npy } from './support/files.js';
import { dropFiles, expectText, follow, settled, useSite } from './support/site.js';

const SMALL = { viewport: { width: 1160, height: 400 } };
const NUMBERS = '#v=1&filterMode=Linear&addressMode=Clamp,Clamp,Clamp';
const PHONES = [
  [320, 568],
  [667, 320],
];

const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });

/** Whether all of an element is on the screen, with nothing over it. */
const inSight = (element) => {
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const points = [
    [left + 2, y],
    [right - 2, y],
    [x, top + 2],
    [x, bottom - 2],
  ];
  return points.every((point) => element.contains(document.elementFromPoint(...point)));
};

describeInBrowser('the inspector and the picture’s marks', () => {
  const open = useSite();

  test('the taps of several channels add up to the result', async () => {
    const chart = 'texture=chart&channelType=uchar&readMode=NormalizedFloat&filterMode=Linear&probe=40.3,99.7';
    const page = await open(`#v=1&${chart}`, SMALL);
    await page.locator('.tap-value').first().waitFor();
    const values = (await page.locator('.tap-value').allTextContents()).map((text) => text.split(' ').map(Number));
    const weights = (await page.locator('.tap-weight').allTextContents()).map(Number);
    const results = (await page.locator('.result b').allTextContents()).map(Number);
    expect(results).toHaveLength(4);
    for (const [channel, result] of results.entries()) {
      // The hardware rounds a filtered 8-bit value to 16 bits.
      expect(values.reduce((sum, tap, at) => sum + (tap[channel] * weights[at]) / 256, 0)).toBeCloseTo(result, 4);
    }
  });

  test('a rounding error does not fill a plot', async () => {
    const page = await open('', SMALL);
    await dropFiles(page, {
      'flat.npy': npy(
        [16],
        Float32Array.from({ length: 16 }, (_, i) => (i ? 0.5 + 6e-6 * (i % 2) : 0)),
      ),
    });
    await expectText(page.locator('.result'), '0.5');
    await expectText(page.getByTestId('legend'), '0  1');
    for (const curve of await page.locator('.plot path.hardware').all()) {
      await expect.poll(() => curve.evaluate((path) => path.getBBox().height)).toBeLessThan(2);
    }
  });

  test('Zoom to the taps finds taps that were clamped', async () => {
    const page = await open(`${NUMBERS}&probe=40.2,-17&span=200`, SMALL);
    await page.locator('.tap-value').first().waitFor();
    await page.getByRole('button', { name: 'Zoom to the taps' }).click();
    await expect.poll(() => page.url()).toContain('centre=3.5,1&span=5');
    await expectText(page.locator('.overlay .weight').first(), '256');
  });

  test('a warning lasts as long as its cause', async () => {
    const page = await open('#v=1&probe=1,1', SMALL);
    const problems = page.locator('.warnings .problem');
    await expectText(problems.first(), 'normalized');
    await follow(page, '#v=1&probe=1,1&span=0.5');
    await expect.poll(() => problems.count()).toBe(0);

    const linear = '#v=1&resource=linear&fetch=tex1Dfetch&centre=8,0&span=30';
    await follow(page, `${linear}&probe=16.5,0`);
    await expectText(problems.first(), 'outside');
    await follow(page, `${linear}&probe=15.5,0`);
    await settled(page);
    await expect.poll(() => problems.count()).toBe(0);
  });

  test('each box of a vector shows its name', async () => {
    const page = await open('', SMALL);
    const labels = page.locator('label', { has: page.getByLabel('borderColor') });
    expect(await labels.allInnerTexts()).toEqual(['x', 'y', 'z', 'w']);
  });

  test('on a phone, a tap’s weight stays on its texel', async () => {
    const page = await open('', phone(320, 568));
    for (const probe of ['1.9,2.25', '1.55,1.52', '2.4,2.3', '1.5,2.2']) {
      await follow(page, `${NUMBERS}&span=5.6&angle=8&probe=${probe}`);
      await expectText(page.locator('.steps'), probe.split(',')[1]);
      await settled(page);
      const onTexel = await page.locator('.overlay').evaluate((overlay) =>
        [...overlay.querySelectorAll('.weight')].map((weight, index) => {
          const { e: x, f: y } = weight.transform.baseVal.consolidate().matrix;
          return overlay.querySelectorAll('.tap .halo')[index].isPointInFill({ x, y });
        }),
      );
      expect(onTexel).toEqual([true, true, true, true]);
    }
  });

  test.each(PHONES)(
    'at %d×%d every button and fix is in sight, and warnings leave the picture clear',
    async (...size) => {
      const page = await open('#v=1', phone(...size));
      const fix = page.getByRole('button', { name: /^Set / });
      await fix.waitFor();
      const buttons = page.locator(':is(.masthead, .toolbar, .view-tools) :is(button, label)');
      for (const button of [...(await buttons.all()), fix, page.getByRole('application')]) {
        expect(await button.evaluate(inSight), await button.evaluate((element) => element.outerHTML.slice(0, 90))).toBe(
          true,
        );
      }
      await follow(page, '#v=1&texture=chart&channelType=uchar&filterMode=Linear');
      await expectText(fix, 'readMode');
      expect(await fix.evaluate(inSight)).toBe(true);
    },
  );
});
