import type { Report, Runtime } from '@subtexel/core';
import { contextOf, createReport, kernelOutputLost } from '@subtexel/core/internal';
import type { DeviceModule } from '../device/index.js';
import type { Finding, Findings } from '../findings.js';
import type { Image } from '../image.js';
import { instantiate, placeImage } from '../loader/index.js';
import { AddressSpace } from './address-space.js';
import { createCheckImports, createLibraryImports, explainTrap, ProgramEnd } from './faults.js';
import type { Host } from './host.js';
import { Registry } from './registry.js';
import { createRuntimeImports } from './runtime-imports.js';
import { UnawaitedResults } from './unawaited.js';
import { wordForCpp } from './wording.js';

/** The size of the main thread's stack on Linux. */
const STACK_BYTES = 8 * 2 ** 20;

type Imports = Record<string, (...args: never[]) => unknown>;

/** Creates the module `wasi_snapshot_preview1`, except `proc_exit`, on the memory that `buffer` returns. */
export type CreateWasi = (buffer: () => ArrayBufferLike) => Imports;

interface Exports {
  readonly site: WebAssembly.Global;
  _start(): void;
  write_stdout(text: number, bytes: number): void;
}

/** The host part of a program, from `main` to its exit status. */
export class HostProgram implements Host {
  readonly runtime: Runtime;
  readonly space: AddressSpace;
  readonly registry: Registry;
  readonly unawaited: UnawaitedResults;
  readonly #image: Image;
  readonly #findings: Findings;
  #instance: ReturnType<typeof instantiate> | undefined;
  /** What kernels have printed since the host last waited for them, and where the first of them was launched. */
  #kernelOutput: { site: number; chunks: Uint8Array[] } | undefined;
  /** What is being thrown through the program to end it. */
  #ending: unknown;

  constructor(runtime: Runtime, image: Image, findings: Findings) {
    this.runtime = runtime;
    this.space = new AddressSpace(contextOf('runProgram', runtime));
    this.registry = new Registry(this.space);
    this.unawaited = new UnawaitedResults(this.space);
    this.#image = image;
    this.#findings = findings;
  }

  get site(): number {
    return this.#instance?.site() ?? 0;
  }

  set site(site: number) {
    this.#exports.site.value = site;
  }

  report(report: Report, site = this.site): void {
    const place = site ? this.#image.sites[site] : {};
    this.add({ ...report, ...place, severity: report.status === 'cudaSuccess' ? 'warning' : 'error' });
  }

  /** Passes on a finding that already has its place, such as one from a kernel. */
  add(finding: Finding): void {
    this.#findings.add(wordForCpp(finding));
  }

  /** Keeps a launch's `printf` text until the host waits for the device, as a GPU does. */
  holdKernelOutput(bytes: Uint8Array): void {
    if (bytes.length > 0) (this.#kernelOutput ??= { site: this.site, chunks: [] }).chunks.push(bytes.slice());
  }

  /** Runs the program, and returns its exit status as a shell gives it. */
  async run(modules: ReadonlyMap<string, DeviceModule>, createWasi: CreateWasi): Promise<number> {
    const { context } = this.space;
    const { heap } = context;
    const stack = heap.allocate(context.call('runProgram'), STACK_BYTES, 'host');
    const { module } = await placeImage(context, this.#image);
    const hooks = {
      showKernelOutput: () => this.#showKernelOutput(),
      resetModules: () => modules.forEach((loaded) => loaded.reset()),
    };
    const imports = {
      env: this.#guard({
        ...createRuntimeImports(this, hooks),
        ...createLibraryImports(this),
        ...this.registry.imports(modules),
      }),
      subtexel: this.#guard(createCheckImports(this)),
      wasi_snapshot_preview1: this.#guard({
        ...createWasi(() => heap.buffer),
        proc_exit(status: number): never {
          throw new ProgramEnd(status & 0xff);
        },
      }),
    };
    this.#instance = instantiate(module, heap.memory, imports, { stack: stack.address, stackBytes: STACK_BYTES });
    try {
      this.#exports._start();
      return this.#finish(new ProgramEnd(0));
    } catch (thrown) {
      const error = this.#ending ?? thrown;
      const end = error instanceof ProgramEnd ? error : explainTrap(error);
      if (end) return this.#finish(end);
      this.#flush();
      throw error;
    }
  }

  get #exports(): Exports {
    return this.#instance!.exports as unknown as Exports;
  }

  /**
   * Makes every import fail again once one has ended the program. The exception passes through C++ cleanup code on its
   * way out, and neither `exit` nor a crash may run destructors.
   */
  #guard(imports: Imports): Imports {
    const guarded = Object.entries(imports).map(([name, run]) => [
      name,
      (...args: never[]) => {
        if (this.#ending) throw this.#ending;
        try {
          return run(...args);
        } catch (error) {
          throw (this.#ending = error);
        }
      },
    ]);
    return Object.fromEntries(guarded) as Imports;
  }

  #finish({ status, report, site = this.site }: ProgramEnd): number {
    if (report) {
      this.#flush();
      this.report(report, site);
    } else if (this.#kernelOutput) {
      this.report(createReport('printf', kernelOutputLost, undefined), this.#kernelOutput.site);
    }
    return status;
  }

  /** Writes out what a program that was cut short had printed, which shows how far it came. */
  #flush(): void {
    this.#ending = undefined;
    this.#instance!.reset();
    try {
      this.#exports.write_stdout(0, 0);
    } catch {
      // The crash may have damaged the C library's buffers, and its own report matters more.
    }
  }

  #showKernelOutput(): void {
    for (const bytes of this.#kernelOutput?.chunks ?? []) {
      const address = this.space.copyToHost(bytes);
      if (address) this.#exports.write_stdout(address, bytes.length);
      this.space.hostHeap.free(address);
    }
    this.#kernelOutput = undefined;
  }
}
