// Times the built site's redraw of a 1024×1024 RGBA view: from the request, through the worker, to the painted canvas.
import { cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage, serveFolder } from '../../../tools/test/support/browser.js';

const SIDE = 1024;
const WARM_UPS = 10;
const FRAMES = 100;
const VIEW =
  '#v=1&texture=chart&filterMode=Linear&addressMode=Mirror,Mirror,Mirror&normalizedCoords=1&centre=128,128&span=420';
const FORMATS = { uchar4: 'channelType=uchar&readMode=NormalizedFloat', float4: 'channelType=float' };

async function measure(browser, url) {
  const { page } = await openPage(browser, { viewport: { width: 1800, height: 1200 } });
  await page.goto(url);
  await page.addStyleTag({ content: `.surface { width: ${SIDE}px; height: ${SIDE}px }` });
  await page.getByText(`${SIDE} × ${SIDE} fetches`).waitFor();
  const times = await page.evaluate(async (count) => {
    const durations = [];
    while (durations.length < count) {
      const drawn = new Promise((resolve) => {
        const observer = new PerformanceObserver((list) =>
          resolve(list.getEntries()[0].duration, observer.disconnect()),
        );
        observer.observe({ type: 'measure' });
      });
      document.querySelector('[aria-label="Turn clockwise"]').click();
      durations.push(await drawn);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return durations;
  }, WARM_UPS + FRAMES);
  await page.close();
  return times.slice(WARM_UPS).sort((a, b) => a - b);
}

const server = await serveFolder(fileURLToPath(new URL('../dist', import.meta.url)));
const browser = await launchBrowser();
console.log(`Chromium ${browser.version()}, ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
for (const [format, settings] of Object.entries(FORMATS)) {
  const times = await measure(browser, `${server.url}${VIEW}&${settings}`);
  const at = (share) => times[Math.floor(share * FRAMES)].toFixed(1);
  console.log(
    `${SIDE}×${SIDE} ${format}, linear, mirrored, turning: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`,
  );
}
await Promise.all([browser.close(), server.close()]);
