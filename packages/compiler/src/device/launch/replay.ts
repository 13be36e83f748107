import { CudaError, type Report } from '@subtexel/core';
import * as core from '@subtexel/core/internal';
import { Column, FetchFlags, StatusFlags } from '@subtexel/kernels';
import {
  COORDINATE_PROBES,
  fetchAccessOf,
  linearIndex,
  surfaceAccessOf,
  type KernelEvent,
  type KernelJob,
  type Position,
  type SuspectFetch,
  type Verdict,
} from '@subtexel/workers/internal';
import type { Finding } from '../../findings.js';
import type { LoadedCode } from '../loaded-code.js';
import { checkFetchType } from './check-fetch-type.js';
import { judgeAccess } from './judge-access.js';
import type { LaunchResources } from './launch-resources.js';

/** The words for the uses of a `Race`. */
const USES = ['reads', 'writes', 'atomically updates'];

/** A texture that the launch has fetched from with one function. */
interface SampledTexture {
  readonly call: core.Call;
  readonly sampler: core.Sampler;
  readonly signature: core.Signature;
  /** The first fetches whose coordinates were well past 1. */
  readonly probes: (SuspectFetch & Position)[];
}

/** Turns a launch's events into findings, by putting them through core's checks in the order of their blocks. */
export class Replay {
  readonly findings: Finding[] = [];
  /** What ended the launch. Whatever other executors did after it is ignored. */
  fault: { report: Report; block: number } | undefined;
  readonly #code: LoadedCode;
  readonly #job: KernelJob;
  readonly #resources: LaunchResources;
  readonly #reporter: core.Reporter;
  readonly #keys = new Set<string>();
  readonly #sampled = new Map<string, SampledTexture>();
  #position!: Position;

  constructor(code: LoadedCode, job: KernelJob, resources: LaunchResources) {
    const { strict } = code.device.context.reporter;
    this.#code = code;
    this.#job = job;
    this.#resources = resources;
    this.#reporter = new core.Reporter({ strict, onWarning: (report) => this.add(report, this.#position) });
  }

  play(event: KernelEvent): void {
    if (this.fault || (event.key && this.#keys.has(event.key))) return;
    if (event.key) this.#keys.add(event.key);
    this.#position = event;
    try {
      this.#check(event);
    } catch (error) {
      if (!(error instanceof CudaError)) throw error;
      const { code: _, ...report } = error.toJSON();
      this.#accept({ report, fatal: true });
    }
  }

  /** Gives the warnings that depend on several fetches. */
  finish(): void {
    for (const { call, sampler, signature, probes } of this.#sampled.values()) {
      if (probes.length === 0) continue;
      [this.#position] = probes;
      const read = (axis: number, probe: number) => Number(probes[probe].columns[axis]);
      core.warnOfTexelCoordinates(call, sampler, signature.axes, probes.length, read);
    }
  }

  /** Adds a finding. Where the line is unknown, it is the kernel's first. */
  add(report: Report, { site, blockIdx, threadIdx }: Position): void {
    const { sites, kernels } = this.#code.image;
    const severity = report.status === 'cudaSuccess' ? 'warning' : 'error';
    const place = sites[site || kernels[this.#job.kernel].site];
    this.findings.push({ ...report, severity, ...place, kernel: this.#job.name, blockIdx, threadIdx });
  }

  #accept({ report, fatal }: Verdict): void {
    // The first mistake of a kind at a line stands for the rest, unless a later one is worse.
    const key = `verdict ${report.id}:${this.#position.site}`;
    if (fatal || !this.#keys.has(key)) this.add(report, this.#position);
    this.#keys.add(key);
    if (fatal) this.fault = { report, block: this.#position.block };
  }

  #check(event: KernelEvent): void {
    switch (event.kind) {
      case 'verdict':
        return this.#accept(event);
      case 'access':
        return this.#accept(judgeAccess(this.#code, this.#job, event));
      case 'texture':
        return this.#useTexture(event.handle, event.access);
      case 'surface':
        return this.#useSurface(event.handle, event.access);
      case 'fetch':
        return this.#checkFetch(event);
      case 'race':
        return this.#reportRace(event);
      case 'deadlock':
      case 'divergent barrier': {
        const fatal = event.kind === 'deadlock';
        const other =
          event.otherSite === event.site
            ? 'on this line with another mask or at a barrier'
            : `at ${this.#placeOf(event.otherSite)}`;
        return this.#accept({
          report: core.createReport(this.#job.name, fatal ? core.deadlock : core.divergentBarrier, other),
          fatal,
        });
      }
    }
  }

  #placeOf(site: number): string {
    const { file, line } = this.#code.image.sites[site];
    return `${file}:${line}`;
  }

  #reportRace({ use, otherUse, otherSite, otherThread, threadIdx }: KernelEvent & { kind: 'race' }): void {
    const { blockDim } = this.#job.shape;
    const { x, y } = blockDim;
    const report = core.createReport(this.#job.name, core.sharedMemoryRace, {
      use: USES[use],
      otherUse: USES[otherUse],
      otherThread: [otherThread % x, Math.floor(otherThread / x) % y, Math.floor(otherThread / x / y)],
      otherPlace: this.#placeOf(otherSite),
      sameWarp: otherThread >> 5 === linearIndex(threadIdx, blockDim) >> 5,
    });
    this.#accept({ report, fatal: false });
  }

  #useTexture(handle: string, access: number): void {
    const asked = fetchAccessOf(access);
    const [call, signature] = [this.#reporter.call(asked.name), core.SIGNATURES[asked.name]];
    const value = this.#resources.valueOf(handle);
    const { sampler } = core.resolveTexture(this.#code.device.context, call, value);
    if (!core.checkFamily(call, sampler, signature)) return;
    this.#sampled.set(`${handle}/${access}`, { call, sampler, signature, probes: [] });
    // A reference's type is in its declaration, which was checked when it was bound.
    if (typeof value === 'bigint') checkFetchType(call, sampler, asked);
    // This stands for a fetch that is in range, to give the warnings that apply to every fetch.
    core.warnOfFetch(call, sampler, signature, [sampler.source.firstIndex ?? 0], 0);
  }

  #useSurface(handle: string, access: number): void {
    const { context } = this.#code.device;
    const { call, writing } = surfaceAccessOf(access);
    const surface = core.resolveSurface(context, this.#reporter.call(call), this.#resources.valueOf(handle));
    if (surface) context.hazards?.used.add(surface);
    if (surface && writing) context.hazards?.noteWritten(surface);
  }

  #checkFetch(fetch: KernelEvent & { kind: 'fetch' }): void {
    const sampled = this.#sampled.get(`${fetch.handle}/${fetch.access}`);
    // The texture may have been destroyed while a pool ran the launch.
    if (!sampled) return;
    const { call, sampler, signature, probes } = sampled;
    if (fetch.status & StatusFlags.TexelCoordinates && probes.length < COORDINATE_PROBES) probes.push(fetch);
    const columns = fetch.columns.map(Number);
    if (signature.fetchFlags & FetchFlags.Gather) core.checkChannels(call, sampler, [columns[Column.Channel]], 1);
    core.warnOfFetch(call, sampler, signature, columns, fetch.status & ~StatusFlags.TexelCoordinates);
    if (sampler.suspect) core.warnOfSuspect(call, sampler, signature, 1, (column) => columns[column]);
  }
}
