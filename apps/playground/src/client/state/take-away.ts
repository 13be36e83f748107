import { signal } from '@preact/signals';
import type { Programs } from '../../shared/messages.js';
import { frame, sampler } from './explore.js';
import { showFailure } from './notices.js';
import { setup } from './store.js';

/** The set-up as programs, while the user is looking at them. */
export const programs = signal<Programs | undefined>();

/** Writes the programs for the current set-up. */
export function requestPrograms(): void {
  sampler.writePrograms(setup.value).then((written) => (programs.value = written), showFailure);
}

/** Hands the user a file. */
export function save(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may not have begun to read it yet.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands the user the picture as a PNG file. */
export async function savePicture(): Promise<void> {
  if (!frame.value) return;
  const { pixels, width, height } = frame.value;
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  save('fetch.png', await canvas.convertToBlob({ type: 'image/png' }));
}
