import { writeFileSync } from 'node:fs';
import { PAGE, renderPage } from './page.js';

writeFileSync(PAGE, await renderPage());
