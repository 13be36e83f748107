// The API reference: a page for each entry point of the all-in-one package, from the doc comments.

import path from 'node:path';
import { ROOT } from '../../scripts/workspace.js';
import { entryPoints } from './api-model.js';

/** The folder of the reference, relative to the root. */
export const REFERENCE = 'docs/api';

const HEADER = '<!-- Written by `npm run snapshot` from the doc comments. -->';

/** An interface with more members than this, such as `Runtime`, gets a page to itself. */
const MEMBERS_FOR_A_PAGE = 60;

/** A table such as `FORMATS` has a type of hundreds of lines, whose start is enough to show its shape. */
const MAX_LINES = 24;

const oneLine = (text) => text.replace(/\s*\n\s*/g, ' ');
const paragraphs = (...parts) => parts.flat().filter(Boolean).join('\n\n');

function codeBlock(signatures) {
  const shortened = signatures.map((signature) => {
    const lines = signature.split('\n');
    return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES / 2), '  // and so on'].join('\n') : signature;
  });
  return ['```ts', ...shortened, '```'].join('\n');
}

function memberLine({ signatures, doc }) {
  const code = signatures
    .map((signature) => oneLine(signature))
    .map((text) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``));
  return `- ${code.join(', ')}${doc && `: ${oneLine(doc)}`}`;
}

function section({ name, doc, signatures, members = [] }, heading = '###') {
  return paragraphs(`${heading} ${name}`, codeBlock(signatures), doc, members.map(memberLine).join('\n'));
}

function kindOf({ isValue, signatures: [signature] }) {
  if (!isValue) return 'Types';
  if (signature.startsWith('class')) return 'Classes';
  return /^function|^const \w+: [(<]/.test(signature) ? 'Functions' : 'Constants';
}

function entryPage(specifier, { exported, unexported }, ownPages) {
  const describe = (item) =>
    ownPages.has(item) ? `### ${item.name}\n\nSee [its own page](${ownPages.get(item)}).` : section(item);
  const group = (title, items) => (items.length > 0 ? [`## ${title}`, ...items.map(describe)] : []);
  const kinds = ['Functions', 'Classes', 'Types', 'Constants'];
  return paragraphs(
    `# ${specifier}`,
    kinds.flatMap((kind) =>
      group(
        kind,
        exported.filter((item) => kindOf(item) === kind),
      ),
    ),
    group('Types that are not exported', unexported),
  );
}

/** The text of each page, by its path from the root. */
export function apiReference(api) {
  const pages = {};
  const rows = [];
  for (const { specifier, file } of entryPoints('.')) {
    // The all-in-one package keeps packages/NAME/dist as dist/NAME.
    const [, name, ...rest] = path.relative(ROOT, file).split(path.sep);
    const entry = api.find((candidate) => candidate.file === path.join(ROOT, 'packages', name, 'dist', ...rest));
    // The worker's script is an entry point that exports nothing.
    if (entry.exported.length === 0) continue;
    const page = `${specifier.split('/').slice(1).join('-') || name}.md`;
    const large = entry.exported.filter(({ members }) => members?.length > MEMBERS_FOR_A_PAGE);
    const ownPages = new Map(large.map((item) => [item, `${item.name.toLowerCase()}.md`]));

    pages[page] = entryPage(specifier, entry, ownPages);
    rows.push(`| [\`${specifier}\`](${page}) | Every export; also published as \`${entry.specifier}\` |`);
    for (const [item, ownPage] of ownPages) {
      pages[ownPage] = paragraphs(
        `# ${item.name}`,
        item.doc,
        item.members.map((member) => section(member, '##')),
      );
      rows.push(`| [\`${item.name}\`](${ownPage}) | ${oneLine(item.doc).replaceAll('|', '\\|')} |`);
    }
  }
  pages['README.md'] = paragraphs(
    '# API reference',
    'Every function, class, type and constant, with its signature and doc comment.',
    ['| page | holds |', '| --- | --- |', ...rows].join('\n'),
  );
  return Object.fromEntries(
    Object.entries(pages).map(([page, text]) => [`${REFERENCE}/${page}`, `${HEADER}\n\n${text}\n`]),
  );
}
