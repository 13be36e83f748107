// Runs one benchmark and sends its findings to the parent. A second one here would spoil V8's type feedback.

import type { Settings } from './benchmark.js';
import { benchmarksNamed } from './benchmarks/index.js';

const [id, settings] = process.argv.slice(2);
const findings = await benchmarksNamed(id)[0].run(JSON.parse(settings) as Settings);
process.send?.(findings, () => process.exit());
