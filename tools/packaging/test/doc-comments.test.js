import ts from 'typescript-api';
import { expect, test } from 'vitest';
import { APP_FOLDERS, PACKAGE_FOLDERS, parseSources } from './support/sources.js';

const isExported = (statement) => statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);

/** Overloads share a name, and one comment serves them all. */
function namesOf(statement) {
  const declarations = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return declarations.map(({ name }) => name?.getText() ?? 'default');
}

/** A comment that holds only a tag, such as `@inline`, explains nothing. */
const isDocumented = (statement) => statement.jsDoc?.some(({ comment }) => comment);

function undocumentedExports(source) {
  const exported = source.statements.filter(isExported);
  const documented = new Set(exported.filter(isDocumented).flatMap(namesOf));
  return exported
    .flatMap(namesOf)
    .filter((name) => !documented.has(name))
    .map((name) => `${source.fileName}: ${name}`);
}

const SOURCE_FOLDERS = [...PACKAGE_FOLDERS, ...APP_FOLDERS, 'tools'].map((folder) => `${folder}/src`);

test.each([...SOURCE_FOLDERS, 'packages/kernels/assembly'])('every export in %s has a doc comment', (folder) => {
  const sources = parseSources(folder);
  expect(sources).not.toEqual([]);
  expect(sources.flatMap(undocumentedExports)).toEqual([]);
});
