// Part of the build. The explanations ship as a file of their own, which no module imports, so bundles leave them out.
import { writeFileSync } from 'node:fs';
import { listExplanations } from './explanations.js';

writeFileSync(new URL('../dist/explanations.json', import.meta.url), JSON.stringify(listExplanations()));
