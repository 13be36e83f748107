import { Level, Texture, decodedShift } from '../../layout/texture';
import { addFlatTaps } from '../footprint';
import { inversePower } from './log-tables';
import { exponentOf, power2, up } from '../math';
import { Fetch } from '../state';

/** One component of the long axis as a unit vector in 64ths, from the top four bits of both. */
function direction(component: f64, other: f64): i32 {
  const exponent = max(exponentOf(component), exponentOf(other));
  if (exponentOf(component) <= exponent - 6) return 0;
  const own = floor(abs(component) * power2(3 - exponent)) + 0.5;
  const rest = floor(abs(other) * power2(3 - exponent)) + 0.5;
  return <i32>copysign(nearest((64 * own) / sqrt(own * own + rest * rest)), component);
}

/** Half the distance between taps on one axis, in 512ths of a texel. Two taps start out together and move apart. */
function halfSpacing(unit: i32, stretch: i32, step: i32): i32 {
  const spread = stretch > 256 ? unit : (unit * (256 - inversePower(stretch)) + 64) >> 7;
  return (spread * step) >> 6;
}

/** Appends one level's line of groups. The inner ones weigh the same, and the two ends share what is left. */
function addLine(fetch: Fetch, texture: Texture, level: Level, stretch: i32, share: i32, step: i32): void {
  const fineWeight = min((4 * inversePower(stretch & 255)) >> (stretch >> 8), 512);
  const count = stretch == 0 ? 1 : 2 * ((511 + fineWeight) / fineWeight);
  const whole = stretch == 0 ? 256 : fineWeight > 256 ? 512 : 1024;
  const inner = fineWeight > 256 ? fineWeight >> 1 : fineWeight;
  const spacingX = 2 * halfSpacing(direction(fetch.majorX, fetch.majorY), stretch, step);
  const spacingY = 2 * halfSpacing(direction(fetch.majorY, fetch.majorX), stretch, step);
  const groupsInBatch = decodedShift(texture) <= 2 ? 4 : 2;

  let given = 0;
  for (let k = 0; k < count; k++) {
    const cumulative = k == count - 1 ? whole : (whole - (count - 2) * inner) / 2 + k * inner;
    const due = up(cumulative * share);
    const along = 2 * k - count + 1;
    const first = fetch.tapCount;
    addFlatTaps(fetch, texture, level, spacingX * along, spacingY * along, due - given, whole);
    fetch.tap(first).startsBatch = k % groupsInBatch == 0;
    given = due;
  }
}

/** Appends the taps of a stretched footprint around `level`, which is in 256ths. */
export function addAnisotropicTaps(fetch: Fetch, texture: Texture, level: i32): void {
  const coarse = level & 255;
  addLine(fetch, texture, texture.level(level >> 8), fetch.stretch, 256 - coarse, inversePower(256 - coarse) >> 1);
  if (coarse > 0) {
    addLine(fetch, texture, texture.level((level >> 8) + 1), max(fetch.stretch - 256 + coarse, 0), coarse, 64);
  }
}
