import { settingsOf } from '../../src/build/options.js';
import { planDevice, planHost, readUnits } from '../../src/build/plan.js';
import { Session } from '../../src/build/session.js';
import { findAmong } from '../../src/build/sources.js';

/** The linked wasm of one side of `source`, as main.cu, before the pass. `options.files` adds headers. */
export async function linkSource(side, source, options = {}) {
  const find = findAmong({ ...options.files, 'main.cu': source });
  const settings = settingsOf(options, find);
  const units = readUnits(['main.cu'], find, settings);
  const session = new Session(options.onProgress);
  const linked = await (side === 'host' ? planHost(session, units, settings) : planDevice(session, units, settings));
  return linked.bytes();
}
