import { BatchFlags } from '../../src/codes';
import { Job, loadLane, resultChannels } from '../layout/batch-state';
import { fetchExact } from './hardware';
import { fetchIdeal } from './float64';
import { limit } from './math';
import { returnsIntegers } from './texel';

/** log2 of the bytes in one value of a job's output. @inline */
export function outputShift(job: Job): i32 {
  return job.uses(BatchFlags.Bytes) ? 0 : job.uses(BatchFlags.Float64) ? 3 : 2;
}

/** Runs one fetch of a block on the scalar path. `lane` is its byte offset in a plane. */
export function sampleLane(job: Job, lane: usize, output: usize, asBytes: bool): void {
  const texture = job.texture;
  const fetch = loadLane(job, lane);
  const result = fetch.resultAddress();
  const exact = !job.uses(BatchFlags.Float32 | BatchFlags.Float64);
  if (exact) fetchExact(fetch, texture);
  else fetchIdeal(fetch, texture, job.uses(BatchFlags.Linear));

  for (let channel = 0; channel < resultChannels(job); channel++) {
    const word = load<i32>(result + 4 * channel);
    const value = exact ? <f64>reinterpret<f32>(word) : load<f64>(result + 8 * channel);
    if (asBytes) {
      const integer = exact ? word : <i32>floor(value + 0.5);
      store<u8>(output + channel, returnsIntegers(texture) ? integer : <i32>(255 * limit(value, 0, 1) + 0.5));
    } else if (job.uses(BatchFlags.Float64)) {
      store<f64>(output + 8 * channel, value);
    } else {
      store<i32>(output + 4 * channel, exact ? word : reinterpret<i32>(<f32>value));
    }
  }
}
