#!/usr/bin/env node
import { main } from './main.js';

// A failed write reaches its own callback. Without a listener the same error would also crash the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

process.exitCode = await main(process.argv.slice(2));
