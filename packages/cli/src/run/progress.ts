import type { BuildProgress } from '@subtexel/compiler';
import { ERASE_LINE, printable, type Streams } from '../shell/terminal.js';

/** Without a terminal nothing can be erased, so only a build this long is mentioned. */
const PATIENCE_MILLISECONDS = 3000;

function describe(progress: BuildProgress): string {
  if (progress.step === 'compile') return `Compiling ${printable(progress.file)}`;
  return progress.step === 'link' ? 'Linking' : 'Preparing the headers, which is needed once';
}

/** Shows on standard error what a build is doing, and for how long, until it ends. */
export async function withProgress<Result>(
  stderr: Streams['stderr'],
  build: (onProgress: (progress: BuildProgress) => void) => Promise<Result>,
): Promise<Result> {
  const start = performance.now();
  let step = '';
  let shown = false;
  const timer = setInterval(() => {
    const elapsed = performance.now() - start;
    if (!step) return;
    if (stderr.isTTY) stderr.write(`${ERASE_LINE}${step}... ${Math.floor(elapsed / 1000)} s`);
    else if (shown || elapsed < PATIENCE_MILLISECONDS) return;
    else stderr.write(`${step}...\n`);
    shown = true;
  }, 250);
  try {
    return await build((progress) => (step = describe(progress)));
  } finally {
    clearInterval(timer);
    if (shown && stderr.isTTY) stderr.write(ERASE_LINE);
  }
}
