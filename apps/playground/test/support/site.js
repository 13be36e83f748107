import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser, openPage, serveFolder } from '../../../../tools/test/support/browser.js';

/** The built site. */
export const DIST = fileURLToPath(new URL('../../dist/', import.meta.url));

/** Waits until the picture has caught up with the settings. */
export async function settled(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator('.surface[aria-busy=false]').waitFor();
}

/** The pixels of the page's canvas. */
export async function readCanvas(page) {
  const { width, height, base64 } = await page.locator('canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    // Reading from a copy keeps the page's own canvas as the browser set it up.
    const copy = new OffscreenCanvas(width, height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    let text = '';
    for (let start = 0; start < data.length; start += 8192)
      text += String.fromCharCode(...data.subarray(start, start + 8192));
    return { width, height, base64: btoa(text) };
  });
  return { width, height, pixels: Buffer.from(base64, 'base64') };
}

/** Drops files, given as name → bytes, on the page. */
export function dropFiles(page, files) {
  const entries = Object.entries(files).map(([name, bytes]) => [name, [...bytes]]);
  return page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, entries);
}

/** Asserts that a locator's text comes to contain `text`. */
export function expectText(locator, text) {
  return expect.poll(() => locator.textContent(), { timeout: 20_000 }).toContain(text);
}

/**
 * Serves the built site under a sub-path for the tests of one `describe`, and returns the function that opens it.
 * A test fails if any page that it opened had a console error.
 */
export function useSite() {
  let browser;
  let server;
  const opened = [];

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serveFolder(DIST, { base: '/some/sub-path/' })]);
  });
  afterEach(async () => {
    const pages = opened.splice(0);
    await Promise.all(pages.map(({ page }) => page.close()));
    expect(pages.flatMap(({ problems }) => problems)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async (address = '', contextOptions = {}) => {
    const visit = await openPage(browser, { viewport: { width: 1200, height: 640 }, ...contextOptions });
    opened.push(visit);
    await visit.page.goto(new URL(address, server.url).href);
    return visit.page;
  };
}

/** The red, green, blue and alpha of the canvas's middle pixel, once the picture has caught up. */
export async function middlePixel(page) {
  await settled(page);
  return page.locator('canvas').evaluate((canvas) => {
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(canvas, -(canvas.width >> 1), -(canvas.height >> 1));
    return [...copy.getImageData(0, 0, 1, 1).data];
  });
}

/** Opens a link in a page that is already loaded, as pasting it into the address bar does. */
export function follow(page, fragment) {
  return page.evaluate((fragment) => void (location.hash = fragment), fragment);
}

/** Goes to one of the site's pages. */
export function visit(page, name) {
  return page.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name }).click();
}
