import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build as buildWithEsbuild } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeBlocksOf } from '../../../tools/packaging/test/support/code-blocks.js';
import { compile, run, temporaryFolder, writeFiles } from '../../../tools/packaging/test/support/commands.js';
import { describeInBrowser, launchBrowser, openPage, serveFolder } from '../../../tools/test/support/browser.js';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const [{ code: EXAMPLE }] = codeBlocksOf('docs/image.md');

/** A page whose canvas has black and white stripes of one pixel. */
const pageWith = (script) => `<link rel="icon" href="data:,"><canvas width="640" height="40"></canvas>
  <script>
    const painter = document.querySelector('canvas').getContext('2d');
    for (let x = 0; x < 640; x++) {
      painter.fillStyle = x % 2 ? 'white' : 'black';
      painter.fillRect(x, 0, 1, 40);
    }
  </script>
  <script type="module" src="${script}"></script>`;

const WITH_A_POOL = `
  import { createRuntime } from 'subtexel';
  import { rotate } from 'subtexel/image';
  import { createPool } from 'subtexel/workers';

  const image = { data: new Uint8Array(300 * 300 * 3).map((_, i) => i * 7), width: 300, height: 300 };
  globalThis.comparePool = async () => {
    const pool = await createPool(await createRuntime(), { threads: 2 });
    const equal = [];
    for (const options of [{}, { antialias: false, premultiply: false }]) {
      const [alone, pooled] = [await rotate(image, 20, options), await rotate(image, 20, { ...options, pool })];
      equal.push(alone.data.some(Boolean) && alone.data.every((value, i) => value === pooled.data[i]));
    }
    await pool.close();
    return { shared: pool.shared, equal };
  };`;

describeInBrowser("the manual's first example", () => {
  const project = temporaryFolder();
  let browser;

  async function inPage(folder, isolated, check) {
    const server = await serveFolder(path.join(project, folder), { isolated });
    try {
      const { page, problems } = await openPage(browser);
      await page.goto(server.url);
      await check(page);
      expect(problems).toEqual([]);
    } finally {
      await server.close();
    }
  }

  beforeAll(async () => {
    writeFiles(project, {
      'package.json': { type: 'module' },
      'main.ts': EXAMPLE,
      'index.html': pageWith('./main.ts'),
      'esbuild/index.html': pageWith('./main.js'),
      'pool/index.html': pageWith('./pool.js'),
      'pool/pool.js': WITH_A_POOL,
    });
    mkdirSync(path.join(project, 'node_modules'));
    symlinkSync(here('../../..'), path.join(project, 'node_modules/subtexel'), 'junction');
    for (const root of ['.', 'pool'])
      await run(project, process.execPath, here('../node_modules/vite/bin/vite.js'), 'build', root);
    await buildWithEsbuild({
      absWorkingDir: project,
      entryPoints: ['main.ts'],
      bundle: true,
      format: 'esm',
      outdir: 'esbuild',
    });
    browser = await launchBrowser();
  });

  afterAll(() => browser?.close());

  test('has five lines, and compiles under strict TypeScript', async () => {
    expect(EXAMPLE.split('\n').filter(Boolean)).toHaveLength(5);
    expect(await compile(project, { lib: ['es2022', 'dom'], noEmit: true })).toMatchObject({ status: 0, stdout: '' });
  });

  test.each([
    ['Vite', 'dist'],
    ['esbuild', 'esbuild'],
  ])('turns stripes grey from a build by %s', (_, folder) =>
    inPage(folder, false, async (page) => {
      const read = () => [...document.querySelector('canvas').getContext('2d').getImageData(319, 19, 2, 1).data];
      await expect.poll(() => page.evaluate(read), { timeout: 30_000 }).toEqual([128, 128, 128, 255, 0, 0, 0, 255]);
    }),
  );

  test.each([true, false])('gives the same pixels with a pool (isolated: %s)', (isolated) =>
    inPage('pool/dist', isolated, async (page) => {
      expect(await page.evaluate(() => globalThis.comparePool())).toEqual({ shared: isolated, equal: [true, true] });
    }),
  );
});
