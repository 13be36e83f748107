import { crc32 } from 'node:zlib';
import { channelDescOf } from '@subtexel/core';
import { writeTexture } from '@subtexel/io';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../../../tools/test/support/browser.js';
import { npy } from './support/files.js';
import { dropFiles, expectText, follow, middlePixel, useSite } from './support/site.js';

const SMALL = { viewport: { width: 1160, height: 400 } };
const RAMP = Buffer.from('P2 3 2 255 0 128 255 10 20 30\n');

const png = (format, width, height, texels) =>
  writeTexture({ desc: channelDescOf(format), extent: { width, height, depth: 0 }, levels: [texels] }, 'png');

/** A PNG whose eXIf chunk says that it must be turned a quarter clockwise. */
function sideways(bytes) {
  const chunk = Buffer.from(
    '0000001a65584966' + '4d4d002a00000008' + '0001011200030000000100060000' + '0'.repeat(16),
    'hex',
  );
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([bytes.subarray(0, 33), chunk, bytes.subarray(33)]);
}

/** Three pixels in a row, of which the picture's middle shows the second. */
const rgb = (Type, middle, white) => npy([1, 3, 3], Type.of(0, 0, 0, ...middle, white, white, white));

describeInBrowser('the user’s files', () => {
  const open = useSite();
  const summary = (page) => page.getByTestId('texture-summary');

  test('a file keeps its settings during a look at a built-in texture', async () => {
    const page = await open('', SMALL);
    await dropFiles(page, { 'ramp.pgm': RAMP });
    await expectText(summary(page), '3 × 2');
    await page.getByLabel('Inspected x').fill('2.25');
    await page.getByLabel('Texture', { exact: true }).selectOption('1D signal');
    await page.getByLabel('Texture', { exact: true }).selectOption('ramp.pgm');
    await expectText(page.getByTestId('call'), 'tex2D(tex, 2.25,');
  });

  test('a link that waits for its file outlasts clicks and a reload, and takes a renamed file', async () => {
    const page = await open('#v=1&file=ramp.pgm&probe=2.5,1.5', SMALL);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.getByRole('button', { name: 'Zoom in' }).click();
    await page.waitForTimeout(400);
    await page.reload();
    await page.getByLabel('Hardware − ideal').check();
    await dropFiles(page, { 'row.npy': npy([4], new Float32Array(4)) });
    await expectText(page.getByTestId('notice'), 'still wait');
    await dropFiles(page, { 'ramp (1).pgm': RAMP });
    await expectText(page.getByTestId('call'), 'tex2D(tex, 2.5, 1.5)');
    await expectText(page.getByRole('table', { name: 'Result' }), '30');
    await page.getByRole('button', { name: 'Use the usual settings' }).click();
    await expectText(page.getByTestId('call'), 'tex2D(tex, 1.3, 0.7)');
  });

  test('only the limits that apply refuse a file', async () => {
    const page = await open('', SMALL);
    const drop = (shape, length) =>
      page
        .getByLabel('Open file')
        .setInputFiles({ name: 'a.npy', mimeType: '', buffer: npy(shape, new Float32Array(length)) });
    await drop([44_100], 44_100);
    await expectText(page.getByTestId('call'), 'tex1D(tex, 17640.3)');
    await drop([2, 40_000], 80_000);
    await expectText(summary(page), '40000 × 2');
    await drop([140_000], 140_000);
    await expectText(page.getByTestId('call'), 'tex1Dfetch(tex, 56000)');
    await drop([2, 140_000], 280_000);
    await expectText(page.getByTestId('notice'), '131072');
  });

  test('a file with no known header is asked for its shape, whatever its name', async () => {
    const page = await open('', SMALL);
    for (const [index, name] of ['head.vol', 'head.dat', 'head.img', 'head'].entries()) {
      await dropFiles(page, { [name]: Buffer.alloc(6 * (index + 1), 7) });
      await page.getByLabel('Shape').fill(`${index + 1}x2x3`);
      await page.keyboard.press('Enter');
      await expectText(summary(page), `${index + 1} × 2 × 3 uchar1`);
    }
  });

  test('data opens with the range and the colours that it was made for', async () => {
    const page = await open('', SMALL);
    const orange = [255, 102, 51, 255];
    const cases = {
      'float-255.npy': [rgb(Float32Array, [255, 102, 51], 255), orange],
      'float-1.npy': [rgb(Float32Array, [1, 0.4, 0.2], 1), orange],
      'int-255.npy': [rgb(Int32Array, [255, 102, 51], 255), orange],
      'ushort-255.npy': [rgb(Uint16Array, [255, 102, 51], 255), orange],
      'highlight.npy': [
        npy(
          [1, 5, 3],
          Float32Array.from({ length: 15 }, (_, i) => (i < 3 ? 900 : 0.4)),
        ),
        [102, 102, 102, 255],
      ],
      'field.npy': [npy([5], Float32Array.of(1000, 1002.4, 1002.4, 1002.4, 1006)), [102, 102, 102, 255]],
      'grey-alpha.png': [png('uchar2', 2, 1, Uint8Array.of(170, 153, 170, 153)), [170, 170, 170, 153]],
    };
    for (const [name, [bytes, expected]] of Object.entries(cases)) {
      await dropFiles(page, { [name]: bytes });
      await expectText(page.getByLabel('Texture', { exact: true }), name);
      const pixel = await middlePixel(page);
      // The middle pixel lies a fraction of a pixel off the texel's centre, so the filter takes in a little of the next.
      expect(Math.max(...pixel.map((byte, at) => Math.abs(byte - expected[at]))), `${name}: ${pixel}`).toBeLessThan(4);
    }
  });

  test('a photo stands upright', async () => {
    const page = await open('', SMALL);
    await dropFiles(page, { 'photo.png': sideways(png('uchar1', 3, 2, new Uint8Array(6))) });
    await expectText(summary(page), '2 × 3');
  });

  test('a time series shows the frame that is chosen, and its link names it', async () => {
    const page = await open('', SMALL);
    const header =
      'NRRD0004\ntype: float\ndimension: 4\nsizes: 1 1 2 3\nkinds: space space space time\nencoding: text\n\n';
    await dropFiles(page, { 'series.nrrd': Buffer.from(`${header}11 11 22 22 33 33\n`) });
    const result = page.getByRole('table', { name: 'Result' });
    await expectText(result, '11 0x');
    await page.getByLabel('frame', { exact: true }).fill('2');
    await expectText(result, '33 0x');
    await follow(page, '#v=1&file=series.nrrd&frame=1&fetch=tex3D');
    await expectText(result, '22 0x');
  });
});
