// Turns what the linker wrote into an image: relocatable, checked, and with kernels that can stop at a barrier.
import type { Image, KernelInfo, SharedVariable } from '../image.js';
import { CallGraph } from './call-graph.js';
import { PassContext } from './context.js';
import { isShared, layOutData } from './data-layout.js';
import { readUnits, type Entry } from './dwarf/entries.js';
import { findSites } from './dwarf/sites.js';
import { findKernels } from './kernels.js';
import { markAddresses, rebaseShared } from './passes/addresses.js';
import { guardArithmetic } from './passes/arithmetic.js';
import { defineSiteFunctions, instrumentCalls } from './passes/calls.js';
import { canonicaliseNans } from './passes/canonical-nans.js';
import { MemoryChecks } from './passes/memory-checks.js';
import { RaceChecks } from './passes/race-checks.js';
import { defineResume } from './passes/resume.js';
import { addSuspension } from './passes/suspend.js';
import { readLinking, type Linking } from './wasm/linking.js';
import { readModule } from './wasm/read.js';
import { writeModule } from './wasm/write.js';

export interface InstrumentOptions {
  readonly side: Image['side'];
  readonly memcheck: boolean;
  /** Whether a path, as the compiler was given it, is one of the user's files and not a header of ours or the system's. */
  readonly isUserFile: (file: string) => boolean;
}

function prepareKernels(
  context: PassContext,
  linking: Linking,
  units: readonly Entry[],
  shared: readonly SharedVariable[],
): KernelInfo[] {
  const { module } = context;
  for (const owner of module.functions) canonicaliseNans(module, owner);
  const graph = new CallGraph(module);
  const suspension = addSuspension(context, graph);
  const kernels = findKernels(context, linking, units, graph, suspension, shared);
  defineResume(context, suspension, kernels);
  return kernels.map(({ info }) => info);
}

/** Instruments a module that was linked with `--emit-relocs` and `--no-merge-data-segments`. */
export function instrument(linked: Uint8Array, { side, memcheck, isUserFile }: InstrumentOptions): Image {
  const module = readModule(linked);
  const linking = readLinking(module);
  const units = readUnits(module);
  const sites = findSites(module, units, isUserFile);
  const layout = layOutData(module, linking, units, side);
  markAddresses(module, linking, layout);

  const compiled = module.functions.filter(({ imported }) => !imported);
  const context = new PassContext(module, linking, side, sites);
  defineSiteFunctions(context);
  const races = side === 'device' ? new RaceChecks(context, layout) : undefined;
  const kernels = side === 'device' ? prepareKernels(context, linking, units, layout.sharedVariables) : [];
  // The support code reads the texture engine's workspace and the scheduler's tables, which are closed to the user.
  const support = new Set(
    linking.functions.filter(({ name }) => name.includes('__subtexel')).map(({ index }) => module.functions[index]),
  );
  const checks = memcheck ? new MemoryChecks(context, races) : undefined;
  for (const owner of compiled) {
    guardArithmetic(context, owner);
    instrumentCalls(context, owner);
    if (!support.has(owner)) checks?.check(owner);
    if (side === 'device') rebaseShared(context, owner);
  }

  const { data, variables, sharedVariables, dynamicSharedOffset } = layout;
  const referenced = new Set([...linking.codeReferences, ...linking.dataReferences].map(({ symbol }) => symbol));
  const undefinedData = [...referenced]
    .filter((symbol) => !symbol.defined && !symbol.weak && !isShared(symbol))
    .map(({ name }) => name);
  return {
    side,
    memcheck,
    ...writeModule(module),
    data,
    variables,
    sharedVariables,
    dynamicSharedOffset,
    kernels,
    sites: sites.list,
    undefinedData,
  };
}
