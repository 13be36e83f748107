// Layout changes around the texture unit, which has no three-channel texels and returns 16-bit ones as floats.
import { storeBytes, encodeTile, TILE_LENGTH } from './encode';
import { Sample } from '../src/engine/codes';
import { loadFour } from './decode';
import { Job } from './job';

/**
 * Copies the source to the result, which has the same size. Channels that the source lacks get arbitrary values. If the
 * two are stored differently, values are multiplied by `scale` and rounded.
 */
export function repack(job: Job, tile: usize, scale: f32): void {
  const source = job.level(0);
  const result = job.result();
  const sample: Sample = source.sample;
  for (let y = 0; y < source.height; y++) {
    let from = source.row(y);
    if (sample == result.sample) {
      for (let to = result.row(y), end = to + source.width * result.step; to < end; to += result.step) {
        storeBytes(to, v128.load(from), result.step);
        from += source.step;
      }
      continue;
    }
    for (let x = 0; x < source.width; x += TILE_LENGTH) {
      const length = min(TILE_LENGTH, source.width - x);
      for (let p = tile; p < tile + 16 * length; p += 16, from += source.step) {
        v128.store(p, f32x4.mul(loadFour(from, sample), f32x4.splat(scale)));
      }
      encodeTile(job, tile, length, x, y);
    }
  }
}
