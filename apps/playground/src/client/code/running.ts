import { batch, computed, effect, signal } from '@preact/signals';
import type { BuildProgress } from '@subtexel/compiler';
// oxlint-disable-next-line import/default -- Vite bundles this as a separate script, and gives its address.
import compilerScript from '../../compiler-worker/compiler.js?worker&url';
import type { Job, JobEvent, Printed } from '../../compiler-worker/protocol.js';
import { type Mark, splitArguments } from '../../shared/code.js';
import type { Preview } from '../../shared/messages.js';
import { showFailure } from '../state/notices.js';
import { place } from '../state/store.js';
import { startWorker } from '../state/workers.js';
import { draft, inputs, openings, source } from './draft.js';

const MOST_MARKS = 50;
const MOST_PREVIEWS = 24;
const OUTPUT_REFRESH_MILLISECONDS = 100;

/** How far the last Run has come. An ended run has no status if the program did not compile. */
export type Phase =
  | BuildProgress
  | { step: 'idle' | 'start' | 'run' | 'stopped' }
  | { step: 'ended'; status?: number; seconds: number }
  | { step: 'failed'; message: string };

/** How far the last Run has come. */
export const phase = signal<Phase>({ step: 'idle' });
/** Whether there is something to stop. */
export const busy = computed(() => !['idle', 'stopped', 'ended', 'failed'].includes(phase.value.step));
/** What the compiler and the program have printed. */
export const output = signal<Printed[]>([]);
/** The diagnostics of the last Run, and the source that they are about. */
export const marked = signal<{ source: string; marks: Mark[] }>({ source: '', marks: [] });
/** The files that the program wrote. */
export const written = signal<{ file: File; preview?: Preview }[]>([]);

/** It lasts, and with it the toolchain and what has been compiled. Each program runs in a worker of its own. */
let builder: Worker | undefined;
/** The worker that is busy with the last Run. */
let active: { terminate(): void } | undefined;
/** What to do in place of using the builder's result, because that is no longer wanted. */
let afterBuild: (() => void) | undefined;
let unshown: Printed[] = [];

function startCompilerWorker(): Worker {
  return new Worker(compilerScript, { type: 'module' });
}

function showOutput(): void {
  const pieces = [...output.peek()];
  for (const { stream, text } of unshown.splice(0)) {
    const before = pieces.at(-1)?.stream === stream ? pieces.pop() : undefined;
    pieces.push({ stream, text: (before?.text ?? '') + text });
  }
  output.value = pieces;
}

function endActive(): void {
  active?.terminate();
  if (active === builder) builder = undefined;
  active = undefined;
  afterBuild = undefined;
}

function finish(last: Phase): void {
  endActive();
  batch(() => {
    showOutput();
    phase.value = last;
  });
}

async function showFiles(files: File[]): Promise<void> {
  written.value = files.map((file) => ({ file }));
  if (files.length === 0) return;
  const { service, stop: terminate } = startWorker('previewer');
  active = { terminate };
  const previews = await Promise.all(files.slice(0, MOST_PREVIEWS).map((file) => service.previewFile(file)));
  written.value = files.map((file, index) => ({ file, preview: previews[index] }));
  endActive();
}

function give(worker: Worker, job: Job, startedAt: number): void {
  const take = (event: JobEvent) => {
    if (afterBuild && (event.kind === 'prepared' || event.kind === 'ended')) {
      active = undefined;
      return afterBuild();
    }
    switch (event.kind) {
      case 'progress': {
        const { progress } = event;
        // The download interrupts the first step, which goes on without a word once it is complete.
        const complete = progress.step === 'download' && progress.loaded >= progress.total;
        return void (phase.value = complete ? { step: 'prepare' } : progress);
      }
      case 'output':
        if (unshown.length === 0) setTimeout(showOutput, OUTPUT_REFRESH_MILLISECONDS);
        return event.pieces.forEach((piece) => unshown.push(piece));
      case 'marks': {
        const marks = [...marked.value.marks, ...event.marks].slice(0, MOST_MARKS);
        return void (marked.value = { source: job.source, marks });
      }
      case 'prepared':
        phase.value = { step: 'run' };
        return give(startCompilerWorker(), { ...job, prepared: event.prepared }, startedAt);
      case 'ended':
        if (worker === builder) active = undefined;
        finish({ step: 'ended', status: event.status, seconds: (performance.now() - startedAt) / 1000 });
        return void showFiles(event.files).catch(showFailure);
      case 'failed': {
        const what = job.prepared ? 'The program could not go on' : 'The compiler could not be loaded or run';
        return finish({ step: 'failed', message: `${what}: ${event.message}.` });
      }
    }
  };
  active = worker;
  // oxlint-disable unicorn/prefer-add-event-listener -- Each job's handlers replace those of the job before it.
  worker.onmessage = ({ data }: MessageEvent<JobEvent>) => worker === active && take(data);
  worker.onerror = ({ message }) => take({ kind: 'failed', message: message ?? 'its script was not fetched' });
  // oxlint-enable unicorn/prefer-add-event-listener
  worker.postMessage(job);
}

/** Acts now, or else as soon as the builder is free. Ending it would throw away the toolchain and its cache. */
function whenBuilderIsFree(act: () => void): void {
  if (active && active === builder) afterBuild = act;
  else act();
}

function clear(next: Phase): void {
  endActive();
  unshown = [];
  batch(() => {
    output.value = [];
    written.value = [];
    marked.value = { source: source.peek(), marks: [] };
    phase.value = next;
  });
}

function start(): void {
  if (location.protocol === 'file:') {
    const message = 'A page that was opened from a disk cannot load the compiler. Serve this folder over HTTP.';
    return clear({ step: 'failed', message });
  }
  clear({ step: 'start' });
  builder ??= startCompilerWorker();
  give(
    builder,
    { source: source.value, inputs: inputs.value, args: splitArguments(draft.value.args) },
    performance.now(),
  );
}

/** Compiles and runs the editor's text. Only a press of the user's may call this, and never a link. */
export function run(): void {
  whenBuilderIsFree(start);
}

/** Stops compiling or running. Neither can be interrupted, so the worker is ended. */
export function stop(): void {
  finish({ step: 'stopped' });
}

/** From now on, clears the last Run when another program is opened, and stops it when the page is left. */
export function followProgram(): void {
  const program = computed(() => place.value.program);
  const shown = computed(() => place.value.page === 'code');
  effect(() => {
    void [program.value, openings.value];
    whenBuilderIsFree(() => clear({ step: 'idle' }));
  });
  effect(() => {
    if (!shown.value && phase.value.step === 'run') stop();
  });
}
