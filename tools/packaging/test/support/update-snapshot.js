// `npm run snapshot`: records the public API of the built packages as released.

import { writeFileSync } from 'node:fs';
import { listPublicApi, SNAPSHOT } from './public-api.js';

const lines = await listPublicApi();
writeFileSync(SNAPSHOT, `${lines.join('\n')}\n`);
console.log(`Wrote ${lines.length} lines to ${SNAPSHOT}. Any line that this removes breaks someone's program.`);
