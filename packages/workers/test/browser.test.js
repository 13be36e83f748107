import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, launchBrowser, openPage, serveFolder } from '../../../tools/test/support/browser.js';

const SUITES = ['batches.test.js', 'launch.test.js', 'lifecycle.test.js', 'memory.test.js'];

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Unpacks the all-in-one package into a project, beside the one dependency that the pool has. */
function install(project) {
  const target = path.join(project, 'node_modules/subtexel');
  fs.mkdirSync(target, { recursive: true });
  run(here('../../..'), 'npm', 'pack', '--ignore-scripts', '--pack-destination', project);
  const tarball = fs.readdirSync(project).find((file) => file.endsWith('.tgz'));
  run(project, 'tar', '-xzf', tarball, '-C', target, '--strip-components=1');
  fs.symlinkSync(fs.realpathSync(here('../node_modules/comlink')), path.join(target, '../comlink'), 'junction');
}

/** Copies the tests into the project as a page that imports 'subtexel', so that Vite needs no configuration. */
function writePage(project) {
  const imports = {
    '@subtexel/core': 'subtexel',
    '@subtexel/workers': 'subtexel/workers',
    vitest: here('browser/vitest.js'),
  };
  fs.mkdirSync(path.join(project, 'support'));
  for (const file of [...SUITES, 'support/setup.js', 'support/kernels.js']) {
    const code = fs.readFileSync(here(file), 'utf8');
    const relinked = code.replace(/(?<=from )'(.+)'/g, (_, name) => JSON.stringify(imports[name] ?? name));
    fs.writeFileSync(path.join(project, file), relinked);
  }
  fs.copyFileSync(here('browser/host.js'), path.join(project, 'support/host.js'));
  const script = SUITES.map((file) => `import './${file}';`).join('');
  fs.writeFileSync(
    path.join(project, 'index.html'),
    `<link rel="icon" href="data:,"><script type="module">${script}</script>`,
  );
}

describeInBrowser('a Vite build of the packed package', () => {
  let project, browser;

  beforeAll(async () => {
    project = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'subtexel-pool-')));
    install(project);
    writePage(project);
    run(project, process.execPath, here('../node_modules/vite/bin/vite.js'), 'build');
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    fs.rmSync(project, { recursive: true, force: true });
  });

  test('has the worker, and nothing of Node', () => {
    const assets = path.join(project, 'dist/assets');
    const files = fs.readdirSync(assets);
    expect(files).toContainEqual(expect.stringMatching(/^web-worker-/));
    const mentionsNode = (file) =>
      /["'`]node:|worker_threads|browser-external/.test(fs.readFileSync(path.join(assets, file), 'utf8'));
    expect(files.filter(mentionsNode)).toEqual([]);
  });

  test.each([
    ['shared', true],
    ['copied', false],
  ])("passes the pool's tests with %s memory (isolated: %s)", async (mode, isolated) => {
    const server = await serveFolder(path.join(project, 'dist'), { isolated });
    try {
      const { page, problems } = await openPage(browser);
      await page.goto(server.url);
      expect(problems).toEqual([]);
      const results = Object.entries(await page.evaluate(() => globalThis.runTests()));
      expect(results.filter(([, result]) => result !== 'passed')).toEqual([]);
      expect(results.filter(([name]) => name.startsWith(`${mode} memory`)).length).toBeGreaterThan(20);
      // One test asks for a module that does not exist.
      expect(problems.filter((problem) => !problem.includes('404'))).toEqual([]);
    } finally {
      await server.close();
    }
  });
});
