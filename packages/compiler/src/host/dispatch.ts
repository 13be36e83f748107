import { CudaError, type CudaStatus, type Report } from '@subtexel/core';
import { badPointerArgument, createReport, STATUSES } from '@subtexel/core/internal';
import { readDeclarations } from '../headers/declaration.js';
import { checkOnHost, outputType, readInput, type RawArgument } from './arguments.js';
import type { Handler, Host } from './host.js';
import { ValueReader, type Fields } from './read-values.js';
import { writeValue } from './write-values.js';

/** What core says of the stand-in for a stray pointer or handle. The host can say what the program really passed. */
const POINTER_ERRORS = new Set([
  'bind-off-device',
  'host-buffer-too-small',
  'invalid-free',
  'invalid-handle',
  'wrong-memory-side',
]);

/** A failed allocation leaves its output null. */
const CLEARED_ON_FAILURE = /^(void \*|cuda(Mipmapped)?Array_t)$/;

/**
 * Creates the import for one runtime function. It converts the arguments as the parameter list says, calls core or
 * `handler`, stores the outputs and returns CUDA's status. An error is reported, and the program goes on.
 */
export function createImport(host: Host, name: string, list: string, handler: Handler | undefined) {
  const { space } = host;
  const { reporter } = space.context;
  const call = space.context.call(name);
  const parameters = readDeclarations(list).map((parameter, index) => ({ ...parameter, index }));
  const inputs = parameters.filter((parameter) => !outputType(parameter));
  const outputs = parameters.flatMap((parameter) => {
    const target = outputType(parameter);
    return target ? [{ ...parameter, target }] : [];
  });
  const inCore = host.runtime[name as keyof Host['runtime']] as (...inputs: unknown[]) => unknown;

  function run(raw: RawArgument[], reader: ValueReader): CudaStatus {
    const addresses = outputs.map(({ index }) => Number(raw[index]) >>> 0);
    outputs.forEach((output, index) => checkOnHost(host, call, output, output.target, addresses[index]));
    const values: unknown[] = [];
    for (const input of inputs) values.push(readInput(host, call, reader, input, raw[input.index], values));
    outputs.forEach(({ target }, index) => {
      if (CLEARED_ON_FAILURE.test(target)) writeValue(space, target, addresses[index], null);
    });

    const result = handler ? handler(values as never, addresses) : inCore(...values);
    if (result === undefined) return 'cudaSuccess';
    // Only the two functions that ask for the last error have a result and no output.
    if (outputs.length === 0) return result as CudaStatus;
    outputs.forEach(({ name: field, target }, index) => {
      const value = outputs.length > 1 ? (result as Fields)[field] : result;
      if (addresses[index]) writeValue(space, target, addresses[index], value);
    });
    return 'cudaSuccess';
  }

  function explain(error: CudaError, { stray }: ValueReader, raw: RawArgument[]): Report {
    const { code: _, ...report } = error.toJSON();
    if (!POINTER_ERRORS.has(error.id)) return report;
    if (stray) {
      const facts = { name: stray.name, target: space.describe(stray.address) };
      return { ...createReport(name, badPointerArgument, facts), status: error.status };
    }
    const symbol = inputs
      .filter(({ type }) => type.endsWith('void *'))
      .map(({ index }) => host.registry.symbols.get(Number(raw[index]) >>> 0))
      .find(Boolean);
    if (!symbol) return report;
    const help = `on the host, ${symbol.name} only stands in for the device's variable; use cudaMemcpyToSymbol or cudaMemcpyFromSymbol, or get its address with cudaGetSymbolAddress`;
    return { ...report, help };
  }

  function attempt(raw: RawArgument[], overrun: boolean): CudaStatus {
    const reader = new ValueReader(space, overrun);
    const { lastError } = reporter;
    try {
      return run(raw, reader);
    } catch (error) {
      if (!(error instanceof CudaError)) throw error;
      // A kernel's fault was reported at its own line, and fails every later call.
      if (error.id !== reporter.fault?.id) host.report(explain(error, reader, raw));
      if (error.id !== 'host-buffer-too-small' || overrun || reader.stray) return error.status;
      // CUDA does not know the size of a host buffer, and copies past its end.
      reporter.lastError = lastError;
      return attempt(raw, true);
    }
  }

  return (...raw: RawArgument[]): number => STATUSES[attempt(raw, false)].code;
}
