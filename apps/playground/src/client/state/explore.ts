import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import type { Report } from '@subtexel/core';
import { proxy } from 'comlink';
import type { Frame, Inspection, Outcome, Refusal } from '../../shared/messages.js';
import { BLANK_SETUP, type Setup } from '../../shared/setup.js';
import type { Shape } from '../../shared/shape.js';
import type { Size } from '../../shared/view.js';
import { newestOnly } from './newest-only.js';
import { showFailure } from './notices.js';
import { openFile, place, setup, shape } from './store.js';
import { startWorker } from './workers.js';

/** A dense screen gets more than one fetch a CSS pixel, but not past this many in all. */
const MOST_FETCHES = 2 ** 21;

/** The worker that holds the texture. */
export const sampler = startWorker('sampler').service;

/** The stage's size in CSS pixels. */
export const stageSize = signal<Size | undefined>();
/** The newest finished picture, and what it was drawn for. */
export const frame = signal<(Frame & { setup: Setup }) | undefined>();
/** The newest account of the fetch at the probe, and what it was made for. */
export const inspection = signal<(Inspection & { setup: Setup; shape: Shape }) | undefined>();
/** Why CUDA refuses the set-up, if it does. */
export const refusal = signal<Refusal | undefined>();
const frameWarnings = signal<Report[]>([]);
const probeWarnings = signal<Report[]>([]);
/** What is legal in the set-up but seldom meant, as far as it affects the picture or the inspected fetch. */
export const warnings = computed(() => {
  const all = refusal.value ? [] : [...frameWarnings.value, ...probeWarnings.value];
  return [...new Map(all.map((warning) => [warning.id, warning])).values()];
});
/** The share of a slow frame that is done. */
export const progress = signal<number | undefined>();

/** The set-up with some fields blanked, as a signal that stays quiet while only those fields change. */
function setupWithout(...ignored: (keyof Setup)[]) {
  const blanks = Object.fromEntries(ignored.map((field) => [field, BLANK_SETUP[field]]));
  let last: Setup | undefined;
  return computed(() => {
    const next: Setup = { ...setup.value, ...blanks };
    const unchanged = (field: string) => Object.is(next[field as keyof Setup], last?.[field as keyof Setup]);
    if (!last || !Object.keys(next).every(unchanged)) last = next;
    return last;
  });
}

const drawnSetup = setupWithout('probe');
const inspectedSetup = setupWithout('centre', 'span', 'angle', 'quantity');
const exploring = computed(() => place.value.page === 'explore');

/** Whether the picture on show is behind the settings. */
export const drawing = computed(() => !refusal.value && frame.value?.setup !== drawnSetup.value);

let rendering = false;

function takeProgress(share: number): void {
  // Progress travels on a channel of its own, and can arrive after the frame.
  if (rendering) progress.value = share;
}

function takeVerdict(outcome: Outcome<unknown>, found: Signal<Report[]>): void {
  refusal.value = outcome.error;
  found.value = outcome.error ? [] : outcome.warnings;
}

async function draw(request: { setup: Setup; size: Size }): Promise<void> {
  const start = performance.now();
  rendering = true;
  const outcome = await sampler.render(request.setup, request.size).finally(() => (rendering = false));
  batch(() => {
    if (!outcome.value && !outcome.error) return;
    if (request.setup === drawnSetup.value) takeVerdict(outcome, frameWarnings);
    frame.value = outcome.value && { ...outcome.value, setup: request.setup };
    progress.value = undefined;
  });
  // The canvas was painted as the batch ended.
  if (outcome.value) performance.measure('redraw', { start });
}

async function inspect(request: { setup: Setup; shape: Shape }): Promise<void> {
  const outcome = await sampler.inspect(request.setup);
  batch(() => {
    if (request.setup === inspectedSetup.value) takeVerdict(outcome, probeWarnings);
    inspection.value = outcome.value && { ...outcome.value, ...request };
  });
}

function fetchSize({ width, height }: Size): Size {
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_FETCHES / (width * height)));
  return { width: Math.ceil(width * density), height: Math.ceil(height * density) };
}

/** Keeps the picture and the inspection up with the settings from now on. */
export function startExploring(): void {
  void sampler.watchProgress(proxy(takeProgress));
  const requestFrame = newestOnly(
    (request: Parameters<typeof draw>[0]) => draw(request).catch(showFailure),
    () => void sampler.cancelRender(),
  );
  const requestInspection = newestOnly((request: Parameters<typeof inspect>[0]) => inspect(request).catch(showFailure));

  effect(() => {
    // A new file may come under the old one's name and settings.
    void openFile.value;
    if (exploring.value) requestInspection({ setup: inspectedSetup.value, shape: shape.peek() });
  });
  effect(() => {
    void openFile.value;
    if (exploring.value && stageSize.value) requestFrame({ setup: drawnSetup.value, size: fetchSize(stageSize.value) });
  });
}
