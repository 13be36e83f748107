// From source files to linked wasm. Nothing here compiles: an artifact is made when its bytes are first asked for.

import { refusal } from '../compile-error.js';
import { normalize } from '../paths.js';
import { link, type Linked } from './link.js';
import { compileSupport, compileUnit, hostPassOf } from './objects.js';
import { settingsOf, type BuildOptions, type Settings } from './options.js';
import type { Session } from './session.js';
import { collectUnit, mentions, type FindFile, type Unit } from './sources.js';

/** Reads the source files and their headers. A file that is named twice counts once. */
export function readUnits(sources: readonly string[], find: FindFile, { includeDirs, defines }: Settings): Unit[] {
  const search = { find, includeDirs, macroValues: defines.map(([, value]) => value) };
  return [...new Set(sources.map(normalize))].map((path) => {
    if (hostPassOf(path)) return collectUnit(path, search);
    throw refusal(
      `${path} is not a source file`,
      'name .cu, .cpp, .cc or .c files; headers are found through #include, and arguments go after --',
    );
  });
}

/** The source files among some paths, less those that another one includes, as older programs do with kernel.cu. */
export function sourcesAmong(paths: readonly string[], find: FindFile, options: BuildOptions): string[] {
  const units = readUnits(paths.filter(hostPassOf), find, settingsOf(options, find));
  const included = new Set(units.flatMap((unit) => unit.paths.slice(1).map(([path]) => path)));
  return units.map(({ path }) => path).filter((path) => !included.has(path));
}

/** The host module of all the units. */
export async function planHost(session: Session, units: readonly Unit[], settings: Settings): Promise<Linked> {
  const unwinds = units.some((unit) => mentions(unit, /\bcatch\s*\(/));
  const objects = await Promise.all(
    units.map((unit) => compileUnit(session, unit, hostPassOf(unit.path)!, settings, unwinds)),
  );
  return link(session, 'host', [...objects, ...(await compileSupport(session, 'host', unwinds))]);
}

/** The device module of some .cu files. */
export async function planDevice(session: Session, units: readonly Unit[], settings: Settings): Promise<Linked> {
  const objects = await Promise.all(units.map((unit) => compileUnit(session, unit, 'device', settings)));
  return link(session, 'device', [...objects, ...(await compileSupport(session, 'device'))]);
}
