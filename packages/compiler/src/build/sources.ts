// The toolchain has no access to the disk, so the headers that a file may include are found beforehand. The search
// ignores #if and so finds too many, which harms nothing. What it finds is also what the cache's key covers.

import { refusal } from '../compile-error.js';
import { folderOf, normalize, resolve } from '../paths.js';

/** The most that one source file and the user's headers that it includes may hold together. */
export const MAX_SOURCE_BYTES = 16 * 2 ** 20;
const MAX_PATHS = 10_000;

/** A file that is there to be read. */
export interface SourceFile {
  /** Equal for all the paths that lead to this file. */
  readonly id: string;
  readonly size: number;
  read(): Uint8Array;
}

/** Finds a file by a normalized path, which is absolute or relative to the current folder. */
export type FindFile = (path: string) => SourceFile | undefined;

/** A source file, with all that it may include. */
export interface Unit {
  readonly path: string;
  /** The distinct files. The first is the source file. */
  readonly contents: readonly Uint8Array[];
  /** Each path, with its index in `contents`. */
  readonly paths: readonly (readonly [path: string, index: number])[];
  /** The names of the included headers that are not the user's. */
  readonly systemHeaders: readonly string[];
}

export interface Search {
  readonly find: FindFile;
  readonly includeDirs: readonly string[];
  /** The values of the macros defined on the command line, any of which may name a header. */
  readonly macroValues: readonly string[];
}

const INCLUDE = /(?:#[ \t]*(?:include(?:_next)?|import|embed)|__has_include[ \t]*\()[ \t]*["<]([^">\n]{1,1024})[">]/g;
const COMPUTED_INCLUDE = /#[ \t]*include[ \t]+[A-Za-z_]/;
/** Anything in a macro's definition or a computed include that looks like a file's name. */
const MACRO_LINE = /#[ \t]*(?:define|include)[ \t].*/g;
const FILE_NAME = /(?<![\w./+-])[\w./+-]{1,256}\.[A-Za-z]\w{0,7}(?![\w./+-])/g;

/** The text of a file, with continued lines joined and comments that fit on a line removed. */
const textOf = (bytes: Uint8Array) =>
  new TextDecoder()
    .decode(bytes)
    .replace(/\\\r?\n/g, '')
    .replace(/(?<=#[ \t]{0,16}(?:include[ \t]{0,16})?)\/\*.{0,256}?\*\//g, ' ');

/** Reads a source file and every file of the user's that it may include. */
export function collectUnit(path: string, { find, includeDirs, macroValues }: Search): Unit {
  const contents: Uint8Array[] = [];
  const indexOfId = new Map<string, number>();
  const paths = new Map<string, number>();
  const systemHeaders = new Set<string>();
  let total = 0;

  function add(candidate: string): boolean {
    if (paths.has(candidate)) return true;
    const file = find(candidate);
    if (!file) return false;
    if (!indexOfId.has(file.id)) total += file.size;
    if (total > MAX_SOURCE_BYTES || paths.size === MAX_PATHS) {
      throw refusal(
        `${path} and its headers are larger than the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MiB in ${MAX_PATHS} files`,
        'keep large tables in a data file, and read it when the program starts',
      );
    }
    if (!indexOfId.has(file.id)) indexOfId.set(file.id, contents.push(file.read()) - 1);
    paths.set(candidate, indexOfId.get(file.id)!);
    return true;
  }
  const addHeader = (name: string, folders: readonly string[]) =>
    [...folders, ...includeDirs].filter((folder) => add(resolve(folder, name.replaceAll('\\', '/')))).length > 0;

  if (!add(normalize(path))) throw refusal(`${path}: there is no such file`, 'check its name and the current folder');

  const namesInMacros = new Set(macroValues.flatMap((value) => value.match(FILE_NAME) ?? []));
  const computingFolders = new Set<string>();
  let visited = 0;
  // A map's iteration also visits what is added on the way.
  for (const [file, index] of paths) {
    const text = textOf(contents[index]);
    for (const [, name] of text.matchAll(INCLUDE)) if (!addHeader(name, [folderOf(file)])) systemHeaders.add(name);
    for (const [line] of text.matchAll(MACRO_LINE)) line.match(FILE_NAME)?.forEach((name) => namesInMacros.add(name));
    if (COMPUTED_INCLUDE.test(text)) computingFolders.add(folderOf(file));
    if (++visited === paths.size && computingFolders.size > 0) {
      for (const name of namesInMacros) addHeader(name, [...computingFolders]);
    }
  }
  return { path, contents, paths: [...paths], systemHeaders: [...systemHeaders] };
}

/** Whether some text occurs anywhere in a unit, even in a comment. */
export const mentions = (unit: Unit, pattern: RegExp): boolean =>
  unit.contents.some((bytes) => pattern.test(textOf(bytes)));

/** Finds files among texts and bytes given by name. */
export function findAmong(files: Readonly<Record<string, string | Uint8Array>>): FindFile {
  const byPath = new Map(Object.entries(files).map(([path, data]) => [normalize(path), data]));
  return (path) => {
    const data = byPath.get(path);
    if (data === undefined) return undefined;
    return {
      id: path,
      size: data.length,
      read: () => (typeof data === 'string' ? new TextEncoder().encode(data) : data),
    };
  };
}
