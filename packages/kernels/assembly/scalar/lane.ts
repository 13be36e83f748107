import { BatchFlags } from '../../src/codes';
import { BatchState, loadLane, resultChannels } from '../layout/batch-state';
import { fetchHardware } from './hardware';
import { fetchFloat64 } from './float64';
import { clampOrZero } from './math';
import { returnsIntegers } from './texel';

/** log2 of the size in bytes of one output value. @inline */
export function outputShift(batch: BatchState): i32 {
  return batch.uses(BatchFlags.Bytes) ? 0 : batch.uses(BatchFlags.Float64) ? 3 : 2;
}

/** Runs one fetch of a tile on the scalar path. `lane` is its byte offset in an SoA buffer. */
export function sampleLane(batch: BatchState, lane: usize, output: usize, asBytes: bool): void {
  const texture = batch.texture;
  const fetch = loadLane(batch, lane);
  const result = fetch.resultAddress();
  const likeHardware = !batch.uses(BatchFlags.Float32 | BatchFlags.Float64);
  if (likeHardware) fetchHardware(fetch, texture);
  else fetchFloat64(fetch, texture, batch.uses(BatchFlags.Linear));

  for (let channel = 0; channel < resultChannels(batch); channel++) {
    const word = load<i32>(result + 4 * channel);
    const value = likeHardware ? <f64>reinterpret<f32>(word) : load<f64>(result + 8 * channel);
    if (asBytes) {
      const integer = likeHardware ? word : <i32>floor(value + 0.5);
      store<u8>(output + channel, returnsIntegers(texture) ? integer : <i32>(255 * clampOrZero(value, 0, 1) + 0.5));
    } else if (batch.uses(BatchFlags.Float64)) {
      store<f64>(output + 8 * channel, value);
    } else {
      store<i32>(output + 4 * channel, likeHardware ? word : reinterpret<i32>(<f32>value));
    }
  }
}
