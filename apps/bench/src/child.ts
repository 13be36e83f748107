// Runs one benchmark and sends its findings to the parent. A second one here would spoil V8's type feedback, which can
// halve the speed of a JavaScript loop.

import type { Settings } from './benchmark.js';
import * as benchmarks from './benchmarks/index.js';
import { importForCheckout } from './other-checkout.js';

const id = process.argv[2];
const settings = JSON.parse(process.argv[3]) as Settings;
const others = settings.against
  ? await importForCheckout<typeof benchmarks>(new URL('benchmarks/index.js', import.meta.url), settings.against)
  : undefined;
const findings = await benchmarks.benchmarksNamed(id)[0].run(settings, others?.benchmarksNamed(id)[0]);
process.send?.(findings, () => process.exit());
