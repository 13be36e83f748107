import path from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript-api';
import { readManifest, ROOT } from '../../../scripts/workspace.js';
import { PACKAGE_FOLDERS } from './sources.js';

/** The committed list of everything that has been released. */
export const SNAPSHOT = path.join(ROOT, 'tools/packaging/public-api.txt');

/** Each specifier that users can import, with its declaration file. `internal` is for sibling packages only. */
function entryPoints(folder) {
  const { name, exports } = readManifest(folder);
  return Object.entries(exports)
    .filter(([subpath, target]) => target.types && subpath !== './internal')
    .map(([subpath, { types }]) => ({
      specifier: path.posix.join(name, subpath),
      file: path.join(ROOT, folder, types),
    }));
}

/** Members that we declare, as opposed to those of `Error`, of arrays and so on. */
function isOwnPublicMember(member) {
  const [declaration] = member.declarations ?? [];
  if (/^(#|__)/.test(member.name)) return false;
  if (!declaration) return true;
  const hidden = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !hidden && !declaration.getSourceFile().fileName.includes('/node_modules/');
}

/** The name of an export and, for a type, its fields and methods or the strings it allows. */
function describeExport(checker, exported) {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  if (!(symbol.flags & ts.SymbolFlags.Type)) return [exported.name];
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const variants = type.isUnion() ? type.types : [type];
  const parts = variants.flatMap((variant) => {
    if (variant.isStringLiteral()) return [` '${variant.value}'`];
    if (!(variant.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) || checker.isArrayLikeType(variant))
      return [];
    return checker
      .getPropertiesOfType(variant)
      .filter(isOwnPublicMember)
      .map(({ name }) => `.${name}`);
  });
  return [exported.name, ...parts.map((part) => exported.name + part)];
}

function listLibrary() {
  const entries = PACKAGE_FOLDERS.flatMap(entryPoints);
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    {
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ESNext,
      lib: ['lib.esnext.d.ts'],
      types: [],
      strict: true,
    },
  );
  const checker = program.getTypeChecker();
  const names = entries.flatMap(({ specifier, file }) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .flatMap((exported) => describeExport(checker, exported))
      .map((name) => `${specifier}: ${name}`),
  );
  // The root's entry points are copies of the packages', so only their existence is its own.
  return [...names, ...entryPoints('.').map(({ specifier }) => `entry point: ${specifier}`)];
}

async function listCommands() {
  const { COMMANDS } = await import(pathToFileURL(path.join(ROOT, 'packages/cli/dist/commands/index.js')).href);
  const spellings = ([long, { short, choices = [] }]) => [
    ` --${long}`,
    ...(short ? [` -${short}`] : []),
    ...choices.map((choice) => ` --${long} ${choice}`),
  ];
  return COMMANDS.flatMap(({ name, flags }) =>
    ['', ...Object.entries(flags).flatMap(spellings)].map((flag) => `command: ${name}${flag}`),
  );
}

/** One sorted line for each thing that users can rely on in the built packages. */
export async function listPublicApi() {
  return [...new Set([...listLibrary(), ...(await listCommands())])].sort();
}
