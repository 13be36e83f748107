import { effect, signal } from '@preact/signals';
import type { Programs } from '../../shared/messages.js';
import { drawing, frame, sampler } from './explore.js';
import { showFailure } from './notices.js';
import { openFile, place, setup } from './store.js';

/** Whether the Take it away dialog is open. */
export const takingAway = signal(false);
/** The set-up as programs, while that dialog is open. */
export const programs = signal<Programs | undefined>();

/** Keeps the programs up with the set-up from now on, since Back and Forward can change it behind the dialog. */
export function followTakeAway(): void {
  effect(() => {
    if (place.value.page !== 'explore') takingAway.value = false;
  });
  effect(() => {
    let current = true;
    void openFile.value;
    if (!takingAway.value) programs.value = undefined;
    else sampler.writePrograms(setup.value).then((written) => current && (programs.value = written), showFailure);
    return () => void (current = false);
  });
}

/** Hands the user a file. */
export function save(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may not have begun to read it yet.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands the user the picture as a PNG file, once it has caught up with the settings. */
export async function savePicture(): Promise<void> {
  let stopWatching = () => {};
  await new Promise<void>((resolve) => (stopWatching = effect(() => void (drawing.value || resolve()))));
  stopWatching();
  if (!frame.value) return;
  const { pixels, width, height } = frame.value;
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  save('fetch.png', await canvas.convertToBlob({ type: 'image/png' }));
}
