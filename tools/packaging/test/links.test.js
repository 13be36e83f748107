import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/workspace.js';
import { PAGES } from './support/code-blocks.js';
import { deadLinks } from './support/links.js';

test.each(PAGES)('the links of %s lead to files that exist', (page) => {
  expect(deadLinks(path.join(ROOT, page))).toEqual([]);
});
