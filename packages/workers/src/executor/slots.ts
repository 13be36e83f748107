// JavaScript's side of the compiler's support/device-textures.cpp.
import { CudaError, type Report } from '@subtexel/core';
import {
  createSurfaceLocator,
  Reporter,
  SIGNATURES,
  SURFACE_ACCESSES,
  type Engine,
  type Sampler,
  type SurfaceLayout,
} from '@subtexel/core/internal';
import { fetchAccessOf, surfaceAccessOf } from './access.js';
import type { EventLog } from './event-log.js';
import { FetchWatch, samplerFor } from './fetch-watch.js';
import type { TextureFacts } from './job.js';
import { SLOTS, type LaunchRecord } from './launch-record.js';

/** Finds the texture or surface that a handle stands for. There is none if a mistake makes it read zeros. */
export interface ResourceFinder {
  texture(handle: string): TextureFacts | undefined;
  surface(handle: string): SurfaceLayout | undefined;
}

type FetchCheck = (...fetch: Parameters<FetchWatch['inspect']>) => void;
type Locator = (x: number, y: number, z: number, mode: number) => number;

/** The textures and surfaces that one executor has used in one launch. */
export class Slots {
  readonly #engine: Engine;
  readonly #record: LaunchRecord;
  readonly #log: EventLog;
  readonly #finder: ResourceFinder;
  readonly #samplers = new Map<string, Sampler | undefined>();
  /** What to do with an unusual access, by the address of its slot. */
  readonly #handlers = new Map<number, FetchCheck | Locator | undefined>();
  /** The samplers whose descriptions the slots point to. */
  readonly #described = new Set<Sampler>();
  readonly #logged = new Set<string>();

  constructor(engine: Engine, record: LaunchRecord, log: EventLog, finder: ResourceFinder) {
    this.#engine = engine;
    this.#record = record;
    this.#log = log;
    this.#finder = finder;
  }

  /** Empties the table. */
  clear(): void {
    for (const slot of this.#handlers.keys()) this.#record.emptySlot(slot);
    this.#handlers.clear();
    this.#described.clear();
  }

  openTexture(slot: number, bits: bigint, access: number): void {
    const handle = this.#logUse('texture', bits, access);
    const signature = SIGNATURES[fetchAccessOf(access).name];
    const sampler = this.#samplerOf(handle);
    if (sampler?.family !== signature.family) return this.#fill(slot, bits, access, [0, 0, 0]);

    // Describing one texture may evict another from the engine's cache.
    this.#engine.addressOf(sampler);
    if ([...this.#described].some((other) => other.address === 0)) return this.clear();
    this.#described.add(sampler);

    const watch = new FetchWatch(this.#engine, sampler, signature);
    const check: FetchCheck = (...facts) => {
      const fetch = watch.inspect(...facts);
      if (!fetch) return;
      this.#log.add({ kind: 'fetch', handle, access, ...fetch });
      this.#record.writeSlot(slot, bits, access, watch.fields);
    };
    this.#fill(slot, bits, access, watch.fields, check);
  }

  /** Receives a fetch that its slot asked to see. */
  checkFetch(slot: number, ...facts: Parameters<FetchCheck>): void {
    (this.#handlers.get(slot) as FetchCheck)(...facts);
  }

  openSurface(slot: number, bits: bigint, access: number): void {
    const layout = this.#finder.surface(this.#logUse('surface', bits, access));
    const { name, bytes } = surfaceAccessOf(access);
    const shapes: readonly string[] = SURFACE_ACCESSES[name].shapes;
    // A slot with no columns sends every access to the locator.
    const fields =
      layout && shapes.includes(layout.shape)
        ? [layout.address, layout.rowBytes & -bytes, layout.rows, layout.slices, layout.pitch, layout.slicePitch]
        : [0, 0];
    this.#fill(slot, bits, access, fields, this.#createLocator(layout, access));
  }

  /** Returns the address of a surface access that is not plainly in range, or 0 if it reads zeros and writes nothing. */
  locate(slot: number, x: number, y: number, z: number, mode: number): number {
    return (this.#handlers.get(slot) as Locator)(x, y, z, mode);
  }

  #createLocator(layout: SurfaceLayout | undefined, access: number): Locator {
    const { name, writing, bytes, call } = surfaceAccessOf(access);
    const { rows, last } = SURFACE_ACCESSES[name];
    const onWarning = (report: Report) =>
      this.#log.addOnce(report.id, () => ({ kind: 'verdict', report, fatal: false }));
    const reporter = new Reporter({ strict: false, onWarning });
    const host = { reporter, resolve: () => layout, memory: () => new DataView(this.#engine.memory.buffer) };
    const locate = createSurfaceLocator(host, reporter.call(call), SURFACE_ACCESSES[name], writing);
    return (x, y, z, mode) => {
      try {
        const place = rows ? (last ? [x, y, z, mode] : [x, y, mode]) : last ? [x, z, mode] : [x, mode];
        return Math.max(0, locate({ bytes }, undefined, place));
      } catch (error) {
        if (!(error instanceof CudaError)) throw error;
        const { code: _, ...report } = error.toJSON();
        return this.#log.stop({ kind: 'verdict', report, fatal: true });
      }
    };
  }

  #samplerOf(handle: string): Sampler | undefined {
    if (!this.#samplers.has(handle)) {
      const facts = this.#finder.texture(handle);
      this.#samplers.set(handle, facts && samplerFor(this.#engine, facts));
    }
    return this.#samplers.get(handle);
  }

  #logUse(kind: 'texture' | 'surface', bits: bigint, access: number): string {
    const handle = String(bits);
    const key = `${handle}/${access}`;
    if (!this.#logged.has(key)) this.#log.add({ kind, handle, access }, undefined, key);
    this.#logged.add(key);
    return handle;
  }

  /** The table is kept at most half full, so that probing stays short. The caller asks again after it is emptied. */
  #fill(slot: number, bits: bigint, access: number, fields: number[], handler?: FetchCheck | Locator): void {
    if (this.#handlers.size >= SLOTS / 2) return this.clear();
    this.#handlers.set(slot, handler);
    this.#record.writeSlot(slot, bits, access, fields);
  }
}
