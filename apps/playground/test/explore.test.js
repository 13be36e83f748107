import { readFile } from 'node:fs/promises';
import { channelDescOf, createRuntime } from '@subtexel/core';
import { readTexture, writeTexture } from '@subtexel/io';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../../../tools/test/support/browser.js';
import { BUILT_INS } from '../src/shared/built-ins/index.js';
import { everyAxis } from '../src/shared/setup.js';
import { paintBuiltIn } from '../src/worker/paint-built-in.js';
import { dropFiles, expectText, readCanvas, settled, useSite } from './support/site.js';

const CHART = '#v=1&texture=chart&channelType=uchar&readMode=NormalizedFloat&centre=100,140&span=400';
const NUMBERS = '#v=1&filterMode=Linear&addressMode=Clamp,Clamp,Clamp';
const LINEAR = { filterMode: 'cudaFilterModeLinear', readMode: 'cudaReadModeNormalizedFloat' };

const photo = {
  desc: channelDescOf('uchar4'),
  extent: { width: 6, height: 4, depth: 0 },
  levels: [Uint8Array.from({ length: 96 }, (_, index) => (index % 4 === 3 ? 255 : (index * 53) % 256))],
};
const png = writeTexture(photo, 'png');

/** Asserts that the canvas holds, byte for byte, what the library gives in Node for an upright view. */
async function expectPixels(page, host, texDesc, [centreX, centreY], span) {
  await settled(page);
  const { width, height, pixels } = await readCanvas(page);
  const step = span / Math.min(width, height);
  const matrix = [step, 0, centreX - (step * width) / 2, 0, step, centreY - (step * height) / 2];
  const unit = texDesc.normalizedCoords ? host.extent.width : 1;
  const cuda = await createRuntime({ onWarning() {} });
  const grid = { width, height, matrix: matrix.map((entry) => entry / unit) };
  const expected = cuda.sampleGrid(cuda.createTexture(host, texDesc), 'tex2D', grid, { output: 'bytes' });
  expect(pixels.length).toBe(expected.length);
  expect(pixels.findIndex((byte, index) => byte !== expected[index])).toBe(-1);
}

describeInBrowser('the Explore page', () => {
  const open = useSite();

  test('changing a mode gives the library’s pixels', async () => {
    const page = await open(`${CHART}&normalizedCoords=1`);
    const chart = paintBuiltIn(BUILT_INS.chart, 'uchar');
    const point = { readMode: 'cudaReadModeNormalizedFloat', normalizedCoords: true };
    await expectPixels(page, chart, point, [100, 140], 400);

    await page.getByRole('radiogroup', { name: 'filterMode', exact: true }).getByLabel('Linear').check();
    await page.getByLabel('addressMode[0]').selectOption('Mirror');
    await expectPixels(page, chart, { ...point, ...LINEAR, addressMode: ['cudaAddressModeMirror'] }, [100, 140], 400);
  });

  test('a click shows the taps, their weights, the steps, the bits and the ideal value', async () => {
    const page = await open(`${NUMBERS}&centre=1.8,2.1&span=50`);
    await settled(page);
    await page.getByRole('application').click();
    await expectText(page.getByTestId('call'), 'tex2D(tex, 1.8, 2.1)');

    // Fractions of 77 and 154 in 256 split into these weights; the texels are 2, 14, 16 and 4.
    await expect.poll(() => page.locator('.tap-weight').allTextContents()).toEqual(['71', '31', '108', '46']);
    const result = page.getByRole('table', { name: 'Result' });
    await expectText(result, `${(71 * 2 + 31 * 14 + 108 * 16 + 46 * 4) / 256} 0x411b8000`);
    await expectText(result, '9.6799');
    await expectText(page.locator('.steps'), '77/256 of texel 2');

    await page.getByRole('button', { name: 'Zoom to the taps' }).click();
    await expect
      .poll(() =>
        page
          .locator('.overlay .weight')
          .allTextContents()
          .then((texts) => texts.map((text) => parseInt(text))),
      )
      .toEqual([71, 31, 108, 46]);
    const levels = async (curve) =>
      new Set((await page.locator(`.plot path.${curve}`).last().getAttribute('d')).match(/ [\d.]+/g)).size;
    expect(await levels('hardware')).toBeLessThanOrEqual(11);
    expect(await levels('ideal')).toBeGreaterThan(100);
  });

  test('hardware minus ideal is small for a linear filter and nothing for a point filter', async () => {
    const page = await open(NUMBERS);
    await page.getByLabel('Hardware − ideal').check();
    await settled(page);
    const widest = async () => Number((await page.getByTestId('legend').textContent()).split(' ').at(-1));
    expect(await widest()).toBeGreaterThan(0.01);
    expect(await widest()).toBeLessThan(0.2);
    await page.getByRole('radiogroup', { name: 'filterMode', exact: true }).getByLabel('Point').check();
    await settled(page);
    expect(await widest()).toBe(0);
  });

  test('the pointer and the keyboard move the view and the point', async () => {
    const page = await open(NUMBERS);
    await settled(page);
    const { x, y, height } = await page.getByRole('application').boundingBox();
    await page.mouse.move(x + 50, y + 50);
    await page.mouse.down();
    await page.mouse.move(x + 50 + height / 6, y + 50);
    await page.mouse.up();
    for (const key of ['Enter', '+', '[']) await page.keyboard.press(key);
    await expect.poll(() => page.url()).toContain('centre=1,2&span=4&angle=15&probe=1,2');
  });

  test('an invalid setting shows CUDA’s error, and the button mends it', async () => {
    const page = await open(`${CHART}&filterMode=Linear&addressMode=Clamp,Clamp,Clamp`);
    await page.getByLabel('ElementType').check();
    const alert = page.getByRole('alert');
    await expectText(alert, 'cudaErrorInvalidFilterSetting');
    await expectText(alert, 'uchar4');
    await alert.getByRole('button', { name: 'Set readMode to NormalizedFloat' }).click();
    await expect.poll(() => alert.textContent()).toBe('');
    await expectPixels(
      page,
      paintBuiltIn(BUILT_INS.chart, 'uchar'),
      { ...LINEAR, addressMode: everyAxis('cudaAddressModeClamp') },
      [100, 140],
      400,
    );
  });

  test('a warning has a fix too', async () => {
    const page = await open(CHART);
    await page.getByRole('button', { name: 'Set normalizedCoords to 1' }).click();
    await page.locator('.warnings .problem').waitFor({ state: 'detached' });
    expect(await page.getByLabel('normalizedCoords').isChecked()).toBe(true);
  });

  test('a good file opens, a bad one changes nothing, and their names stay text', async () => {
    const page = await open();
    await dropFiles(page, { '<b>good.png': png });
    await expectText(page.getByTestId('texture-summary'), '6 × 4 uchar4');
    const expectPhoto = () =>
      expectPixels(page, photo, { ...LINEAR, addressMode: everyAxis('cudaAddressModeClamp') }, [3, 2], 7.5);
    await expectPhoto();

    await dropFiles(page, { '<img src=x>.png': png.subarray(0, 60) });
    await expectText(page.getByTestId('notice'), '<img src=x>.png');
    await expectText(page.getByLabel('Texture', { exact: true }), '<b>good.png');
    await expectPhoto();
  });

  test('a raw file asks for its shape, and a detached header finds its data', async () => {
    const page = await open();
    await page.getByLabel('Open file').setInputFiles({ name: 'scan.raw', mimeType: '', buffer: Buffer.alloc(24, 7) });
    const answer = async (shape) => {
      await page.getByLabel('Shape').fill(shape);
      await page.keyboard.press('Enter');
    };
    await answer('5x5x5');
    await expectText(page.getByRole('dialog').getByRole('alert'), '125');
    await answer('2x3x4');
    await expectText(page.getByTestId('texture-summary'), '2 × 3 × 4 uchar1');

    const header = 'NRRD0004\ntype: uchar\ndimension: 2\nsizes: 8 3\nencoding: raw\ndata file: scan.raw\n';
    await dropFiles(page, { 'scan.raw': Buffer.alloc(24), 'scan.nhdr': Buffer.from(header) });
    await expectText(page.getByTestId('texture-summary'), '8 × 3 uchar1');
  });

  test('a link reopens the same picture, and the PNG holds it', async () => {
    const page = await open();
    await page.getByLabel('Texture', { exact: true }).selectOption('Mip chain');
    await page.getByLabel('level', { exact: true }).fill('1.5');
    await page.getByRole('button', { name: 'Turn clockwise' }).click();
    await settled(page);
    const { pixels } = await readCanvas(page);

    await page.getByRole('button', { name: 'Take it away' }).click();
    await expectText(page.getByLabel('CUDA C++ program'), 'tex2DLod<float4>');
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save PNG').click()]);
    expect(pixels.equals(readTexture(await readFile(await download.path())).levels[0])).toBe(true);

    const reopened = await open(await page.getByLabel('Link').inputValue());
    await settled(reopened);
    expect(pixels.equals((await readCanvas(reopened)).pixels)).toBe(true);
    await expectText(reopened.getByTestId('call'), await page.getByTestId('call').textContent());
  });

  test('a bad link gives a message, as text, and keeps the state', async () => {
    const page = await open(`${NUMBERS}&probe=1.25,3`);
    await page.evaluate(() => (location.hash = '#v=1&probe=0,0&texture=<img src=x>'));
    await expectText(page.getByTestId('notice'), 'Its texture is "<img src=x>"');
    await expectText(page.getByTestId('call'), 'tex2D(tex, 1.25, 3)');
  });

  test('a link made with a file waits for that file', async () => {
    const page = await open('#v=1&file=photo.png&probe=4.5,1.5');
    await expectText(page.getByTestId('notice'), 'photo.png');
    await dropFiles(page, { 'photo.png': png });
    await expectText(page.getByRole('table', { name: 'Taps' }), photo.levels[0].subarray(40, 44).join(' '));
  });

  test('slow work shows progress, and a newer request cancels it', async () => {
    const slow =
      'texture=mips&fetch=tex2DGrad&filterMode=Linear&mipmapFilterMode=Linear&maxMipmapLevelClamp=7&maxAnisotropy=16&dPdx=40,0&dPdy=0,2.5';
    const page = await open(`#v=1&${slow}&normalizedCoords=1&quantity=difference`, { deviceScaleFactor: 2 });
    await page.getByRole('progressbar', { name: 'Drawing' }).waitFor();
    await page.getByLabel('Texture', { exact: true }).selectOption('Test chart');
    await settled(page);
    expect(await page.evaluate(() => performance.getEntriesByName('redraw').length)).toBe(1);
    expect(await page.getByRole('progressbar').count()).toBe(0);
  });
});
