import { indexNotInt } from '../diagnostics/definitions/arguments.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Engine } from '../engine/engine.js';
import { coordinateReader, valuesOf, type Job } from '../engine/job.js';
import type { Sampler } from '../engine/sampler.js';
import { fitsInt } from '../validation/arguments.js';
import type { Signature } from './signature.js';
import { warnOfSuspect } from './suspect-results.js';

/** Inspects a finished batch of a suspect texture, and warns of an index or layer that 32 bits cannot hold. */
export function warnOfSuspectBatch(call: Call, engine: Engine, sampler: Sampler, signature: Signature, job: Job): void {
  const { columns, count } = job;
  const byColumn: ArrayLike<number>[] = [];
  for (const source of columns) {
    const mayWrap = source.isInteger && !('address' in source) && !sampler.warned.has(indexNotInt.id);
    if (!mayWrap && !sampler.suspect) continue;
    const values = (byColumn[source.column] = valuesOf(engine, source, count));
    if (!mayWrap || values instanceof Int32Array || values instanceof Uint32Array) continue;
    const end = Math.min(count, values.length);
    let at = 0;
    while (at < end && fitsInt(values[at])) at++;
    if (at === end) continue;
    const { name } = signature.parameters.find(({ column }) => column === source.column)!;
    call.report(indexNotInt, { name, value: values[at] }, sampler.warned);
  }
  if (!sampler.suspect) return;
  const coordinates = coordinateReader(engine, job);
  warnOfSuspect(call, sampler, signature, count, (column, fetch) =>
    column < signature.axes ? coordinates(column, fetch) : byColumn[column][byColumn[column].length === 1 ? 0 : fetch],
  );
}
