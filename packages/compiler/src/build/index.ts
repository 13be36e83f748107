// sources ─clang─► objects ─wasm-ld─► linked wasm ─instrument─► image. Each step is cached.

import { inOrder } from '../cache/artifact.js';
import { pack, unpack } from '../cache/pack.js';
import { refusal } from '../compile-error.js';
import { CODE_HASHES } from '../generated/embedded.js';
import type { Image } from '../image.js';
import { instrument } from '../instrument/index.js';
import { normalize } from '../paths.js';
import type { Linked } from './link.js';
import { settingsOf, type BuildOptions } from './options.js';
import { isUserFile } from './own-files.js';
import { planDevice, planHost, readUnits } from './plan.js';
import { Session } from './session.js';
import type { FindFile } from './sources.js';
import { explainUndefined, undefinedSymbolsOf } from './undefined-symbols.js';

/** A whole program, ready to be placed in a runtime. */
export interface BuiltProgram {
  readonly host: Image;
  /** The device code of each .cu file, by the path that the file's host code registers. */
  readonly devices: ReadonlyMap<string, Image>;
  /** The compiler's warnings, as they are printed. */
  readonly warnings: readonly string[];
}

type BuiltImage = Image & { readonly warnings: readonly string[] };

async function imageOf(session: Session, side: Image['side'], linked: Linked, memcheck: boolean): Promise<BuiltImage> {
  const packed = await session.artifact([CODE_HASHES.instrument, linked.key, memcheck], async () => {
    const image = instrument(await linked.bytes(), { side, memcheck, isUserFile });
    const sites = image.sites.map(({ file, line }) => ({ file: file && normalize(file), line }));
    return pack({ ...image, sites, warnings: await linked.warnings() });
  });
  return unpack<BuiltImage>(await packed.bytes());
}

async function requireDefined(session: Session, image: Image): Promise<void> {
  const symbols = undefinedSymbolsOf(image);
  if (symbols.length > 0) throw await explainUndefined(session, image.side, symbols);
}

/** Builds a program from its source files, or throws a `CompileError`. */
export async function buildProgram(
  sources: readonly string[],
  find: FindFile,
  options: BuildOptions = {},
): Promise<BuiltProgram> {
  if (sources.length === 0) throw refusal('there is no source file', 'give a .cu, .cpp, .cc or .c file');
  const { memcheck = true, onProgress } = options;
  const settings = settingsOf(options, find);
  const session = new Session(onProgress);
  const units = readUnits(sources, find, settings);
  const cudaUnits = units.filter(({ path }) => path.endsWith('.cu'));

  // Both passes of a file mostly find the same errors, and only the first to fail in this order is reported.
  const [host, ...devices] = await inOrder([
    planHost(session, units, settings).then((linked) => imageOf(session, 'host', linked, memcheck)),
    ...cudaUnits.map(async (unit) => imageOf(session, 'device', await planDevice(session, [unit], settings), memcheck)),
  ]);
  await requireDefined(session, host);
  if (devices.length > 1 && devices.some((image) => undefinedSymbolsOf(image).length > 0)) {
    // Device code uses that of another file, as under nvcc's -rdc=true, so all the files become one module.
    devices.fill(await imageOf(session, 'device', await planDevice(session, cudaUnits, settings), memcheck));
  }
  for (const image of devices) await requireDefined(session, image);
  return { host, devices: new Map(cudaUnits.map(({ path }, i) => [path, devices[i]])), warnings: host.warnings };
}

/** Builds only the device code of one .cu file, or throws a `CompileError`. */
export async function buildKernels(source: string, find: FindFile, options: BuildOptions = {}): Promise<Image> {
  const settings = settingsOf(options, find);
  const session = new Session(options.onProgress);
  const linked = await planDevice(session, readUnits([source], find, settings), settings);
  const image = await imageOf(session, 'device', linked, options.memcheck ?? true);
  await requireDefined(session, image);
  return image;
}
