import { destroyedInFlight } from '../diagnostics/definitions/streams.js';
import type { Call } from '../diagnostics/reporter.js';

/** For each stream, the number of the last launch on it that some point in the program comes after. */
export type Clock = ReadonlyMap<Timeline, number>;

/** The launches of one stream. */
export class Timeline {
  /** Whether work on the default stream waits for this stream. */
  readonly blocking: boolean;
  /** The host has waited for this stream's launches up to this number. */
  finished = 0;
  /** The launches on other streams that this one was told to wait for. */
  readonly follows = new Map<Timeline, number>();

  constructor(blocking: boolean) {
    this.blocking = blocking;
  }
}

/**
 * Tracks, with vector clocks, which launches the host has waited for. Work here is done as soon as it is issued, but on
 * a GPU a launch on a stream may still be using its textures and surfaces.
 */
export class StreamOrder {
  /** The default stream. Waiting for it also waits for every blocking stream. */
  readonly legacy = new Timeline(true);
  readonly perThread = new Timeline(true);
  #launches = 0;
  #allFinished = 0;
  readonly #uses = new WeakMap<object, Map<Timeline, number>>();

  /** Records a launch that used some texture and surface objects. One on the default stream counts as finished. */
  launched(stream: Timeline, objects: Iterable<object>): void {
    if (stream === this.legacy) return;
    this.#launches++;
    for (const object of objects) {
      const uses = this.#uses.get(object) ?? new Map<Timeline, number>();
      for (const [other, launch] of uses) if (this.#isFinished(other, launch)) uses.delete(other);
      this.#uses.set(object, uses.set(stream, this.#launches));
    }
  }

  /** Returns the point that a stream has reached, as an event records it. */
  now(stream: Timeline): Clock {
    return new Map(stream.follows).set(stream, this.#launches);
  }

  /** Makes a stream's later work come after a point. */
  follow(stream: Timeline, clock: Clock): void {
    for (const [other, launch] of clock) stream.follows.set(other, Math.max(launch, stream.follows.get(other) ?? 0));
  }

  /** Records that the host has waited for a point. */
  waitUntil(clock: Clock): void {
    for (const [stream, launch] of clock) stream.finished = Math.max(stream.finished, launch);
  }

  /** Records that the host has waited for a stream. */
  waitFor(stream: Timeline): void {
    this.waitUntil(stream.follows);
    stream.follows.clear();
    stream.finished = this.#launches;
  }

  /** Records that the host has waited for the whole device. */
  waitForAll(): void {
    this.#allFinished = this.#launches;
  }

  /** Warns if a launch that used an object has not been waited for. */
  checkIdle(call: Call, object: { kind: string }): void {
    const uses = this.#uses.get(object) ?? [];
    this.#uses.delete(object);
    if ([...uses].some(([stream, launch]) => !this.#isFinished(stream, launch))) {
      call.report(destroyedInFlight, object.kind);
    }
  }

  #isFinished(stream: Timeline, launch: number): boolean {
    return launch <= Math.max(stream.finished, this.#allFinished, stream.blocking ? this.legacy.finished : 0);
  }
}
