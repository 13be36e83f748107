import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { EMBEDDED, embeddedSource } from './embed.js';

mkdirSync(path.dirname(EMBEDDED), { recursive: true });
writeFileSync(EMBEDDED, embeddedSource());
