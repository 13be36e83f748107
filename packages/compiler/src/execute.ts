import type { RuntimeOptions } from '@subtexel/core';
import type { BuiltProgram } from './build/index.js';
import type { BuildOptions } from './build/options.js';
import type { FindFile } from './build/sources.js';
import { Findings, type Finding } from './findings.js';
import { formatFinding } from './format-finding.js';
import { runHost } from './host/index.js';
import { Killed, Wasi, type World } from './wasi/index.js';

/** How a built program is run. */
export interface ExecuteOptions {
  /** How many threads run a kernel's blocks. The default is one for each core. */
  readonly threads?: number;
  /** Ends the program at its first error, with status 1. Otherwise it goes on as it would on a GPU. */
  readonly strict?: boolean;
  /** The card that the program runs on, as for `createRuntime`. */
  readonly computeCapability?: RuntimeOptions['computeCapability'];
  /** Receives each error and warning when it is found. */
  readonly onDiagnostic?: (finding: Finding) => void;
}

interface Reporting extends Pick<BuildOptions, 'arch'> {
  /** Finds the source files, whose lines the findings quote. */
  readonly find: FindFile;
  /** Prints a finding. */
  report(text: string): void;
}

/** `argv[0]`: a program beside its first source file, since programs look for their data from there. */
export const programNameOf = (sources: readonly string[]): string =>
  sources[0].replace(/\.\w+$/, '').replace(/^[^/]*$/, (name) => `./${name}`);

/** Runs a program to its end on a runtime of its own. */
export async function execute(
  program: BuiltProgram,
  world: World,
  options: ExecuteOptions & Reporting,
): Promise<{ status: number; diagnostics: Finding[] }> {
  const findings = new Findings({
    strict: options.strict,
    onFinding(finding) {
      const source = finding.file ? options.find(finding.file)?.read() : undefined;
      options.report(`${formatFinding(finding, source && new TextDecoder().decode(source))}\n`);
      options.onDiagnostic?.(finding);
    },
  });
  for (const warning of program.warnings) options.report(`${warning}\n`);
  const wasi = new Wasi(world);
  try {
    const { threads, arch, computeCapability } = options;
    const status = await runHost({
      host: program.host,
      devices: program.devices,
      findings,
      wasi: (buffer) => wasi.imports(buffer),
      threads,
      architectures: arch ? [arch.replace(/[af]$/, '')] : undefined,
      computeCapability,
    });
    return { status, diagnostics: findings.all };
  } catch (error) {
    if (!(error instanceof Killed)) throw error;
    return { status: error.status, diagnostics: findings.all };
  } finally {
    wasi.close();
  }
}
