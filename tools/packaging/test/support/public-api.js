import path from 'node:path';
import ts from 'typescript-api';
import { ROOT } from '../../../scripts/workspace.js';
import { entryPoints, isOwnPublicMember, programOf } from '../../api-tools/api-model.js';
import { listCommands } from '../../api-tools/api-reports.js';
import { PACKAGE_FOLDERS } from './sources.js';

/** The names of the first release. No script rewrites this list. */
export const SNAPSHOT = path.join(ROOT, 'tools/packaging/public-api.txt');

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
  const program = programOf(entries);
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

/** One sorted line for each thing that users can rely on in the built packages. */
export async function listPublicApi() {
  return [...new Set([...listLibrary(), ...(await listCommands())])].sort();
}
