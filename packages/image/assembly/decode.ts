// From stored pixels to the floats that are filtered. Values keep their scale, so a byte stays between 0 and 255.
import { colorLanes, premultiply, srgbToLinear } from '../../kernels/assembly/image/color';
import { toFloats, zero } from '../../kernels/assembly/simd/vector';
import { ColorFlags, Sample } from '../src/engine/codes';
import { has, Job, Pixels } from './job';

/** Loads four stored values as floats. With fewer than four channels, the last lanes belong to the next pixels. @inline */
export function loadFour(from: usize, sample: Sample): v128 {
  if (sample == Sample.F32) return v128.load(from);
  if (sample == Sample.U16) return toFloats(v128.load16x4_u(from));
  if (sample == Sample.S16) return toFloats(v128.load16x4_s(from));
  const bytes = v128.load32_zero(from);
  if (sample == Sample.S8) return toFloats(i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(bytes)));
  return toFloats(i8x16.swizzle(bytes, i8x16(0, -1, -1, -1, 1, -1, -1, -1, 2, -1, -1, -1, 3, -1, -1, -1)));
}

/** Says which `ColorFlags` apply on the way in and out, and sets the background, given as a stored pixel would be. */
export function describeColor(job: Job, decoding: i32, encoding: i32, r: f32, g: f32, b: f32, a: f32): void {
  job.decoding = decoding;
  job.encoding = encoding;
  const result = job.result();
  job.background = decodeFour(f32x4(r, g, b, a), decoding | encoding, result.channels, f32x4.splat(result.fullScale));
  if (!has(decoding, ColorFlags.LinearLight)) return;
  for (let code = 0; code < 256; code += 4) {
    const codes = f32x4.add(f32x4.splat(<f32>code), f32x4(0, 1, 2, 3));
    v128.store(job.srgbTable() + 4 * code, decodeFour(codes, ColorFlags.LinearLight, 1, f32x4.splat(255)));
  }
}

/** @inline */
function decodeFour(values: v128, flags: i32, channels: i32, fullScale: v128): v128 {
  if (has(flags, ColorFlags.LinearLight)) {
    const linear = f32x4.mul(srgbToLinear(f32x4.div(values, fullScale)), fullScale);
    values = v128.bitselect(linear, values, colorLanes(channels));
  }
  return has(flags, ColorFlags.Premultiply) ? premultiply(values, channels, fullScale) : values;
}

/** The linear light of four sRGB bytes. @inline */
function lookUpFour(table: usize, from: usize): v128 {
  let linear = v128.load32_zero(table + 4 * <usize>load<u8>(from));
  linear = v128.load32_lane(table + 4 * <usize>load<u8>(from, 1), linear, 1);
  linear = v128.load32_lane(table + 4 * <usize>load<u8>(from, 2), linear, 2);
  return v128.load32_lane(table + 4 * <usize>load<u8>(from, 3), linear, 3);
}

/** Decodes one row of the source to floats with the same channels. It may write up to three floats too many. */
export function decodeRow(job: Job, y: i32, to: usize): void {
  const source = job.level(0);
  const sample = source.sample;
  const channels = source.channels;
  const fullScale = f32x4.splat(source.fullScale);
  const looksUp = sample == Sample.U8 && has(job.decoding, ColorFlags.LinearLight);
  const flags = looksUp ? job.decoding & ~ColorFlags.LinearLight : job.decoding;
  const step: usize = 4 << (sample >> 1);
  let from = source.row(y);
  for (const end = to + 4 * <usize>(source.width * channels); to < end; to += 16, from += step) {
    let values = loadFour(from, sample);
    if (looksUp) values = v128.bitselect(lookUpFour(job.srgbTable(), from), values, colorLanes(channels));
    v128.store(to, decodeFour(values, flags, channels, fullScale));
  }
}

/** Decodes the whole source to rows of floats without gaps. */
export function decodeSource(job: Job, to: usize): void {
  const source = job.level(0);
  for (let y = 0; y < source.height; y++) decodeRow(job, y, to + 4 * <usize>(y * source.width * source.channels));
}

/** Whether every alpha in a row of bytes is 255, so that premultiplying would change nothing. */
export function isOpaqueRow(pixels: Pixels, y: i32): bool {
  let from = pixels.row(y);
  const end = from + <usize>pixels.width * pixels.step;
  let common = v128.not(zero());
  for (; from + 32 <= end; from += 32) common = v128.and(common, v128.and(v128.load(from), v128.load(from, 16)));
  for (; from < end; from += pixels.step) if (load<u8>(from + pixels.step - 1) != 255) return false;
  const colors = pixels.channels == 4 ? i32x4.splat(0xffffff) : i16x8.splat(0xff);
  return !v128.any_true(v128.not(v128.or(common, colors)));
}

/** Whether the stored bytes of a source row are already the values to filter. */
export function isDecodedRow(job: Job, y: i32): bool {
  const source = job.level(0);
  if (source.sample != Sample.U8 || has(job.decoding, ColorFlags.LinearLight)) return false;
  return job.decoding == 0 || isOpaqueRow(source, y);
}

/** Whether the source can be filtered as it is stored. */
export function isDecoded(job: Job): bool {
  const source = job.level(0);
  if (source.sample == Sample.F32) return job.decoding == 0;
  for (let y = 0; y < source.height; y++) if (!isDecodedRow(job, y)) return false;
  return true;
}
