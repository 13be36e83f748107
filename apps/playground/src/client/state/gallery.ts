import { computed, effect, signal } from '@preact/signals';
import type { MistakeRun } from '../../shared/messages.js';
import type { MistakeName } from '../../shared/mistakes.js';
import { showFailure } from './notices.js';
import { place } from './store.js';
import { startWorker } from './workers.js';

/** The mistake whose fix the user has applied. Every other one opens broken. */
export const mended = signal<MistakeName | undefined>();
/** What the mistake on show did, once it has run. */
export const mistakeRun = signal<MistakeRun | undefined>();

const shown = computed(() => (place.value.page === 'mistakes' ? place.value.mistake : undefined));

/** Runs whichever mistake is on show from now on. Each run has a worker to itself, which a newer one ends. */
export function startGallery(): void {
  effect(() => {
    const name = shown.value;
    if (!name) return undefined;
    mistakeRun.value = undefined;
    const { service, stop } = startWorker('gallery');
    service
      .runMistake(name, mended.value === name)
      .then((run) => (mistakeRun.value = run), showFailure)
      .finally(stop);
    return stop;
  });
}
