import { effect, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { DemoFrame } from '../../shared/messages.js';
import type { Service } from '../../worker/index.js';
import { showFailure } from './notices.js';
import { startWorker } from './workers.js';

const RATE_WINDOW_MILLISECONDS = 600;
/** Screens faster than this would only make the demos hurry. */
const SHORTEST_FRAME_MILLISECONDS = 13;

/** A demo's speed, averaged over a moment. */
export interface Rates {
  /** Over the time spent in the library. */
  fetchesPerSecond: number;
  fetchesPerFrame: number;
  framesPerSecond: number;
}

/** Runs a demo in a worker, one frame at a time, while its page is on show. In between it keeps its state. */
export class DemoLoop {
  readonly frame = signal<DemoFrame | undefined>();
  readonly rates = signal<Rates | undefined>();
  /** A paused demo still draws a frame for each `poke`. */
  readonly playing = signal(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  private started = false;
  private shown = false;
  private poked = false;
  private wake = () => {};
  private window = { frames: 0, fetches: 0, fetchMilliseconds: 0, milliseconds: 0 };

  constructor(private readonly step: (service: Remote<Service>) => Promise<DemoFrame>) {}

  /** Asks for a frame even if the demo is paused. */
  poke(): void {
    this.poked = true;
    this.wake();
  }

  /** Starts the demo, or lets it go on from where it was left, and returns the function that holds it. */
  show(): () => void {
    this.shown = true;
    if (this.started) this.wake();
    else {
      this.started = true;
      effect(() => {
        void this.playing.value;
        this.poke();
      });
      this.run(startWorker('demo').service).catch(showFailure);
    }
    return () => void (this.shown = false);
  }

  private async run(service: Remote<Service>): Promise<never> {
    for (;;) {
      while (!this.shown || !(this.playing.value || this.poked)) await new Promise<void>((wake) => (this.wake = wake));
      this.poked = false;
      const start = performance.now();
      const frame = await this.step(service);
      this.frame.value = frame;
      do await new Promise(requestAnimationFrame);
      while (performance.now() - start < SHORTEST_FRAME_MILLISECONDS);
      this.count(frame, performance.now() - start);
    }
  }

  private count(frame: DemoFrame, milliseconds: number): void {
    const { window } = this;
    window.frames++;
    window.fetches += frame.fetches;
    window.fetchMilliseconds += frame.fetchMilliseconds;
    window.milliseconds += milliseconds;
    if (window.milliseconds < RATE_WINDOW_MILLISECONDS && this.rates.value) return;
    this.rates.value = {
      fetchesPerSecond: (1000 * window.fetches) / window.fetchMilliseconds,
      fetchesPerFrame: window.fetches / window.frames,
      framesPerSecond: (1000 * window.frames) / window.milliseconds,
    };
    this.window = { frames: 0, fetches: 0, fetchMilliseconds: 0, milliseconds: 0 };
  }
}
