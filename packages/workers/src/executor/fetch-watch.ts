import { markSuspect, Reporter, resultCount, warnOfSuspect } from '@subtexel/core/internal';
import type { Engine, Sampler, Signature, Texels } from '@subtexel/core/internal';
import { Column, FetchFlags, StatusFlags } from '@subtexel/kernels';
import type { SuspectFetch, TextureFacts } from './job.js';

/** How many fetches with coordinates well past 1 are looked at together, to tell repeats from positions in texels. */
export const COORDINATE_PROBES = 32;

type IndexRange = readonly [first: number, count: number];

const [NO_INDEX, EVERY_INDEX, BAD_CHANNELS]: IndexRange[] = [
  [0, 0],
  [0, 2 ** 32 - 1],
  [4, 2 ** 32 - 4],
];

/** Creates an executor's own sampler for a texture. */
export function samplerFor(engine: Engine, { source, suspect }: TextureFacts): Sampler {
  const sampler = engine.createSampler(source);
  if (suspect) markSuspect(sampler, suspect as Texels);
  return sampler;
}

/**
 * Decides which fetches of one function from one texture are worth recording. Once it has seen one of a kind, it stops
 * WebAssembly from reporting that kind.
 */
export class FetchWatch {
  readonly #engine: Engine;
  readonly #sampler: Sampler;
  readonly #signature: Signature;
  readonly #call;
  #status: number;
  #indices: IndexRange;
  #probes = 0;
  #warnings = 0;

  constructor(engine: Engine, sampler: Sampler, signature: Signature) {
    this.#engine = engine;
    this.#sampler = sampler;
    this.#signature = signature;
    this.#call = new Reporter({ strict: false, onWarning: () => this.#warnings++ }).call(signature.name);
    this.#status = sampler.watchedStatus;
    this.#indices = signature.fetchFlags & FetchFlags.Gather ? BAD_CHANNELS : [0, sampler.source.firstIndex ?? 0];
  }

  /** The words of the texture's `Slot`, from `address` on. */
  get fields(): number[] {
    const [sampler, signature] = [this.#sampler, this.#signature];
    const indices = sampler.suspect ? EVERY_INDEX : this.#indices;
    return [sampler.address, signature.fetchFlags, resultCount(sampler, signature), this.#status, ...indices];
  }

  /** Looks at a fetch that has just run, and returns its description if it may deserve a warning. */
  inspect(flags: number, index: number, x: number, y: number, z: number, level: number): SuspectFetch | undefined {
    const status = flags & this.#status;
    const probing = status & StatusFlags.TexelCoordinates && ++this.#probes < COORDINATE_PROBES;
    this.#status &= ~(probing ? status & ~StatusFlags.TexelCoordinates : status);
    const isSuspectIndex = (index - this.#indices[0]) >>> 0 < this.#indices[1];
    if (isSuspectIndex) this.#indices = NO_INDEX;

    const { fetchFlags } = this.#signature;
    const columns = [fetchFlags & FetchFlags.Index ? index : x, y, z, index, index, level];
    if (fetchFlags & FetchFlags.Gradients) columns.push(...this.#engine.words.float.subarray(Column.DxX, Column.Count));
    const warnings = this.#warnings;
    if (this.#sampler.suspect)
      warnOfSuspect(this.#call, this.#sampler, this.#signature, 1, (column) => columns[column]);
    // The numbers become text, because JSON has no infinities.
    return status || isSuspectIndex || this.#warnings > warnings ? { status, columns: columns.map(String) } : undefined;
  }
}
