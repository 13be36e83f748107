import { Level, Texture, decodedShift } from '../../layout/texture';
import { addFlatTaps } from '../footprint';
import { inversePower } from './log-tables';
import { exponentOf, power2, roundShift8 } from '../math';
import { Fetch } from '../state';

/**
 * One component of the major axis as a unit vector, in 64ths. The hardware uses only the top four bits of the larger
 * component.
 */
function direction(component: f64, other: f64): i32 {
  const exponent = max(exponentOf(component), exponentOf(other));
  if (exponentOf(component) <= exponent - 6) return 0;
  const own = floor(abs(component) * power2(3 - exponent)) + 0.5;
  const rest = floor(abs(other) * power2(3 - exponent)) + 0.5;
  return <i32>copysign(nearest((64 * own) / sqrt(own * own + rest * rest)), component);
}

/**
 * Half the distance between probes on one axis, in 512ths of a texel. Up to 2:1 anisotropy, two probes move apart
 * gradually.
 */
function halfSpacing(unit: i32, log2Anisotropy: i32, step: i32): i32 {
  const spread = log2Anisotropy > 256 ? unit : (unit * (256 - inversePower(log2Anisotropy)) + 64) >> 7;
  return (spread * step) >> 6;
}

/**
 * Appends one level's line of probes, one quad each. The inner probes have equal weights, and the two ends split the
 * rest.
 */
function addLine(fetch: Fetch, texture: Texture, level: Level, log2Anisotropy: i32, levelWeight: i32, step: i32): void {
  const fineWeight = min((4 * inversePower(log2Anisotropy & 255)) >> (log2Anisotropy >> 8), 512);
  const count = log2Anisotropy == 0 ? 1 : 2 * ((511 + fineWeight) / fineWeight);
  const fullWeight = log2Anisotropy == 0 ? 256 : fineWeight > 256 ? 512 : 1024;
  const inner = fineWeight > 256 ? fineWeight >> 1 : fineWeight;
  const spacingX = 2 * halfSpacing(direction(fetch.majorX, fetch.majorY), log2Anisotropy, step);
  const spacingY = 2 * halfSpacing(direction(fetch.majorY, fetch.majorX), log2Anisotropy, step);
  const quadsPerRound = decodedShift(texture) <= 2 ? 4 : 2;

  let given = 0;
  for (let k = 0; k < count; k++) {
    const cumulative = k == count - 1 ? fullWeight : (fullWeight - (count - 2) * inner) / 2 + k * inner;
    const due = roundShift8(cumulative * levelWeight);
    const along = 2 * k - count + 1;
    const first = fetch.tapCount;
    addFlatTaps(fetch, texture, level, spacingX * along, spacingY * along, due - given, fullWeight);
    fetch.tap(first).startsRound = k % quadsPerRound == 0;
    given = due;
  }
}

/** Appends the taps of an anisotropic footprint on the one or two mip levels around `level`, which is in 256ths. */
export function addAnisotropicTaps(fetch: Fetch, texture: Texture, level: i32): void {
  const coarse = level & 255;
  addLine(fetch, texture, texture.level(level >> 8), fetch.anisotropy, 256 - coarse, inversePower(256 - coarse) >> 1);
  if (coarse > 0) {
    addLine(fetch, texture, texture.level((level >> 8) + 1), max(fetch.anisotropy - 256 + coarse, 0), coarse, 64);
  }
}
