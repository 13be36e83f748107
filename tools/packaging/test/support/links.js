import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The relative links and images of a Markdown file that lead to no file. */
export function deadLinks(file) {
  const prose = readFileSync(file, 'utf8').replace(/```[^]*?```|`[^`\n]*`/g, '');
  const targets = [...prose.matchAll(/(?:\]\(|\b(?:src|href)=")(?![a-z]+:)([^)"#\s]+)/g)].map(([, target]) => target);
  return targets.filter((target) => !existsSync(path.join(path.dirname(file), target)));
}
