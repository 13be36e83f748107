// `npm run snapshot`: writes the API reports and the API reference from the built packages.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGES, ROOT } from '../../scripts/workspace.js';
import { readApi } from './api-model.js';
import { apiReference, REFERENCE } from './api-reference.js';
import { apiReports, REPORTS } from './api-reports.js';

const api = await readApi(PACKAGES.map((name) => `packages/${name}`));
const files = { ...(await apiReports(api)), ...apiReference(api) };

for (const folder of [REPORTS, REFERENCE]) {
  rmSync(path.join(ROOT, folder), { recursive: true, force: true });
  mkdirSync(path.join(ROOT, folder));
}
for (const [file, text] of Object.entries(files)) writeFileSync(path.join(ROOT, file), text);
console.log(`Wrote ${REPORTS}/ and ${REFERENCE}/. Read the reports' diff: a changed line may break someone's program.`);
