import { accessSync, constants } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { describe } from 'vitest';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const CONTENT_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on PATH, or undefined. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(isExecutable);
}

const browserPath = process.env.CHROMIUM_PATH || findProgram(...BROWSER_NAMES);

/** `describe` for tests that need Chromium. Without one they are skipped with a notice, except in CI, where they fail. */
export function describeInBrowser(name, body) {
  if (browserPath || process.env.CI === 'true') return describe(name, body);
  process.stderr.write(`Skipping "${name}": no Chromium on PATH, and CHROMIUM_PATH is not set.\n`);
  return describe.skip(name, body);
}

/** Starts headless Chromium. The caller closes it. */
export async function launchBrowser() {
  if (!browserPath) throw new Error('These tests need Chromium: put it on PATH, or set CHROMIUM_PATH.');
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: browserPath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Opens a page in a context of its own. `problems` collects its console errors and uncaught exceptions. */
export async function openPage(browser, contextOptions = {}) {
  const page = await browser.newPage(contextOptions);
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(String(error)));
  return { page, problems };
}

/**
 * Serves a folder on a free loopback port, and returns `{ url, close }`. `url` ends in a slash.
 * `base` is the sub-path it appears under; `isolated` adds the headers that allow shared memory.
 */
export async function serveFolder(folder, { base = '/', isolated = false } = {}) {
  const root = path.resolve(folder);

  function fileFor(url) {
    const pathname = decodeURIComponent(new URL(url, 'http://localhost').pathname);
    const file = path.join(root, pathname.slice(base.length), pathname.endsWith('/') ? 'index.html' : '');
    if (!pathname.startsWith(base) || !file.startsWith(root + path.sep)) throw new Error(`${url} is not served`);
    return file;
  }

  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(request.url);
      const body = await readFile(file);
      const type = CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, ...(isolated && ISOLATION_HEADERS) }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
