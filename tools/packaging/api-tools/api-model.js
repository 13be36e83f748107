// The public API as data, read from the built declarations. The API reports and the reference are both written from it.
// Members are listed as the type checker sees them, so `Runtime` shows every function that it inherits.

import path from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript-api';
import { readManifest, ROOT } from '../../scripts/workspace.js';

const printer = ts.createPrinter({ removeComments: true });
const IN_FULL = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;

/** Each specifier that users can import, with its declaration file. `internal` is for sibling packages only. */
export function entryPoints(folder) {
  const { name, exports } = readManifest(folder);
  return Object.entries(exports)
    .filter(([subpath, target]) => target.types && subpath !== './internal')
    .map(([subpath, { types }]) => ({
      specifier: path.posix.join(name, subpath),
      file: path.join(ROOT, folder, types),
    }));
}

/** A type checker's view of some entry points. */
export function programOf(entries) {
  const options = { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ESNext, lib: ['lib.esnext.d.ts'] };
  return ts.createProgram(
    entries.map(({ file }) => file),
    { ...options, types: [], strict: true },
  );
}

const isOurs = (declaration) => !declaration.getSourceFile().fileName.includes('/node_modules/');
const isHidden = (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;

/** Members that we declare, as opposed to those of `Error`, of arrays and so on. */
export function isOwnPublicMember(member) {
  const [declaration] = member.declarations ?? [];
  if (/^(#|__#)/.test(member.name)) return false;
  return !declaration || (!isHidden(declaration) && isOurs(declaration));
}

/** Leaves out what changes when a file moves or is formatted differently. */
const tidy = (code) =>
  code
    .replace(/import\(["'][^"']*["']\)\./g, '')
    .replace(/^(export )?(declare )?|;$/g, '')
    .replaceAll('"', "'")
    .replaceAll('    ', '  ');
const print = (node) => tidy(printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
const byName = (a, b) => (a.name < b.name ? -1 : Number(a.name > b.name));

class ModelReader {
  /** Types that the signatures read so far mention. */
  mentioned = new Set();

  constructor(checker) {
    this.checker = checker;
  }

  resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol);

  docOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(this.checker));

  noteMentions = (node) => {
    const name = node.typeName ?? node.exprName ?? node.qualifier;
    const found = name && this.checker.getSymbolAtLocation(name);
    const symbol = found && this.resolve(found);
    const { Interface, TypeAlias, BlockScopedVariable, Function } = ts.SymbolFlags;
    if (symbol?.flags & (Interface | TypeAlias | BlockScopedVariable | Function) && symbol.declarations?.every(isOurs))
      this.mentioned.add(symbol);
    ts.forEachChild(node, this.noteMentions);
  };

  /** A declaration as it is written. */
  written = (node) => {
    this.noteMentions(node);
    return ts.isVariableDeclaration(node) ? `const ${print(node)}` : print(node);
  };

  member(symbol, prefix = '') {
    const name = symbol.name.replace(/^__@(\w+)@\d+$/, '[$1]');
    const declarations = symbol.declarations ?? [];
    const isWritten = (node) => node.type && (ts.isTypeElement(node) || ts.isClassElement(node));
    // A member of a mapped type has no declaration of its own, so the checker spells its type.
    if (declarations.length > 0 && declarations.every(isWritten) && !symbol.links?.mappedType)
      return { name, doc: this.docOf(symbol), signatures: declarations.map(this.written) };
    const type = this.checker.typeToString(this.checker.getTypeOfSymbol(symbol), undefined, IN_FULL);
    const optional = symbol.flags & ts.SymbolFlags.Optional ? '?' : '';
    return { name, doc: this.docOf(symbol), signatures: [tidy(`${prefix}${name}${optional}: ${type}`)] };
  }

  /** What only the class itself offers: its constructor and static members. */
  classSide(symbol) {
    const constructors = symbol.valueDeclaration.members.filter(
      (node) => ts.isConstructorDeclaration(node) && !isHidden(node),
    );
    const statics = this.checker
      .getPropertiesOfType(this.checker.getTypeOfSymbol(symbol))
      .filter((member) => member.name !== 'prototype' && isOwnPublicMember(member));
    return [
      ...constructors.map((node) => ({ name: 'constructor', doc: '', signatures: [this.written(node)] })),
      ...statics.map((member) => this.member(member, 'static ')),
    ];
  }

  /** `isValue` tells a class that users can construct from one that is exported as a type alone. */
  item(name, symbol, isValue) {
    const doc = this.docOf(symbol);
    if (!(symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface)))
      return { name, doc, isValue, signatures: symbol.declarations.map(this.written) };

    const type = this.checker.getDeclaredTypeOfSymbol(symbol);
    const [{ typeParameters }] = symbol.declarations;
    const generics = typeParameters ? `<${typeParameters.map(this.written).join(', ')}>` : '';
    const isClass = isValue && symbol.flags & ts.SymbolFlags.Class;
    const foreignBases = (type.getBaseTypes() ?? []).filter(
      (base) => base.symbol?.declarations?.some(isOurs) === false,
    );
    const bases = foreignBases.map((base) => ` extends ${this.checker.typeToString(base)}`).join('');
    const unnamed = [...type.getCallSignatures(), ...this.checker.getIndexInfosOfType(type)]
      .filter(({ declaration }) => declaration && isOurs(declaration))
      .map(({ declaration }) => ({ name: '', doc: '', signatures: [this.written(declaration)] }));
    const named = this.checker.getPropertiesOfType(type).filter(isOwnPublicMember);
    return {
      name,
      doc,
      isValue,
      signatures: [`${isClass ? 'class' : 'interface'} ${name}${generics}${bases}`],
      members: [
        ...(isClass ? this.classSide(symbol) : []),
        ...unnamed,
        ...named.map((member) => this.member(member)).sort(byName),
      ],
    };
  }
}

/**
 * For each entry point of some packages: its `exported` items, and the `unexported` types that their signatures
 * mention. An item has a `name`, a `doc` comment and `signatures`. A class or interface has `members` of that shape too.
 */
export async function readApi(folders) {
  const entries = folders.flatMap((folder) => entryPoints(folder).map((entry) => ({ ...entry, folder })));
  const program = programOf(entries);
  const checker = program.getTypeChecker();
  const exportsOf = ({ file }) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const everyExport = new Set(entries.flatMap(exportsOf).map(new ModelReader(checker).resolve));

  return Promise.all(
    entries.map(async (entry) => {
      const values = await import(pathToFileURL(entry.file.replace(/\.d\.ts$/, '.js')).href);
      const reader = new ModelReader(checker);
      const exported = exportsOf(entry).map((one) => reader.item(one.name, reader.resolve(one), one.name in values));
      const unexported = [];
      // Reading one of these may mention more, and a set's iteration visits those too.
      for (const symbol of reader.mentioned)
        if (!everyExport.has(symbol)) unexported.push(reader.item(symbol.name, symbol, false));
      return { ...entry, exported: exported.sort(byName), unexported: unexported.sort(byName) };
    }),
  );
}
