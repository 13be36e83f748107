import { quote } from '@subtexel/core/internal';
import { section } from './bytes/bytes.js';
import { TextScanner } from './bytes/text-scanner.js';
import { corrupt, truncated, unsupported } from './errors.js';
import type { Context } from './options.js';
import { orient, type Orientation } from './texels/orientation.js';
import { checkRaster, checkSides, type FileTexture, imageExtent, toHostTexture } from './texels/raster.js';

/** What one step of a mantissa is worth under each shared exponent. Exponent 0 is black. */
const SCALES = Float64Array.from({ length: 256 }, (_, exponent) => exponent && 2 ** (exponent - 136));
const RUN_FLAG = 128;

function readHeader(
  scanner: TextScanner,
  context: Context,
): { width: number; height: number; orientation: Orientation } {
  const nextLine = () => {
    const line = scanner.line();
    if (line === undefined) throw truncated('it ends within its header');
    return line.trim();
  };
  for (let line; (line = nextLine());) {
    const format = /^FORMAT\s*=\s*(.*)/.exec(line)?.[1] ?? '32-bit_rle_rgbe';
    if (format === '32-bit_rle_xyze') {
      context.warn('colour-space', 'its channels are CIE X, Y and Z, not RGB', 'convert it with ra_xyze -r');
    } else if (format !== '32-bit_rle_rgbe') {
      throw unsupported(`the Radiance format ${quote(format)}`, 'save it as 32-bit_rle_rgbe');
    }
  }
  const line = nextLine();
  const [, slow, height, fast, width] = /^([-+][XY])\s+(\d+)\s+([-+][XY])\s+(\d+)$/.exec(line) ?? [];
  if (!slow || slow[1] === fast[1]) throw corrupt(`${quote(line)} is no resolution such as "-Y 480 +X 640"`);
  // An upright picture runs -Y +X, since Radiance's y axis points up.
  const [flipX, flipY] = [fast, slow].map((axis) => axis === '-X' || axis === '+Y');
  const orientation = { flipX, flipY, transposed: fast[1] === 'Y' };
  checkSides(Number(width), Number(height));
  return { width: Number(width), height: Number(height), orientation };
}

/** Decodes a scanline that holds each of its four components as runs and literals, and returns where it ends. */
function readComponentRuns(data: Uint8Array, offset: number, rgbe: Uint8Array): number {
  const width = rgbe.length / 4;
  for (let component = 0; component < 4; component++) {
    for (let x = 0; x < width;) {
      const code = data[offset++];
      const [count, step] = code > RUN_FLAG ? [code - RUN_FLAG, 0] : [code, 1];
      const end = offset + (step ? count : 1);
      if (!(end <= data.length)) throw truncated('it ends within a scanline');
      if (count === 0 || x + count > width) throw corrupt('a run does not fit its scanline');
      for (let i = 0; i < count; i++) rgbe[4 * x++ + component] = data[offset + i * step];
      offset = end;
    }
  }
  return offset;
}

/** Decodes a scanline of whole pixels, where (1, 1, 1, n) repeats the last one, and returns where it ends. */
function readPixels(data: Uint8Array, offset: number, rgbe: Uint8Array): number {
  const pixels = new Uint32Array(rgbe.buffer);
  // Repeats in a row are the digits of one count, lowest first.
  for (let x = 0, unit = 1; x < pixels.length; offset += 4) {
    if (offset + 4 > data.length) throw truncated('it ends within a scanline');
    if (data[offset] === 1 && data[offset + 1] === 1 && data[offset + 2] === 1) {
      const end = x + data[offset + 3] * unit;
      if (x === 0 || !(end <= pixels.length)) throw corrupt('a run does not fit its scanline');
      pixels.fill(pixels[x - 1], x, end);
      [x, unit] = [end, unit * 256];
    } else {
      for (let component = 0; component < 4; component++) rgbe[4 * x + component] = data[offset + component];
      [x, unit] = [x + 1, 1];
    }
  }
  return offset;
}

function forEachScanline(data: Uint8Array, width: number, height: number, use?: (rgbe: Uint8Array) => void): void {
  const rgbe = new Uint8Array(4 * width);
  for (let y = 0, offset = 0; y < height; y++) {
    const [first, second, high, low] = section(data, offset, 4, `scanline ${y}`);
    if (width >= 8 && width < 2 ** 15 && first === 2 && second === 2 && high < RUN_FLAG) {
      if (high * 256 + low !== width) throw corrupt(`scanline ${y} is ${high * 256 + low} wide, not ${width}`);
      offset = readComponentRuns(data, offset + 4, rgbe);
    } else offset = readPixels(data, offset, rgbe);
    use?.(rgbe);
  }
}

/** Reads a Radiance picture, flat or in either run-length coding, as `float4`. EXPOSURE is not applied. */
export function readRadiance(bytes: Uint8Array, context: Context): FileTexture {
  const scanner = new TextScanner(bytes);
  const { width, height, orientation } = readHeader(scanner, context);
  const shape = { type: 'float32', channels: 3, extent: imageExtent(width, height) } as const;
  const length = checkRaster(shape, context);
  const data = bytes.subarray(scanner.position);
  // Runs have no greatest ratio, so only a dry run shows that the file holds what its header claims.
  forEachScanline(data, width, height);
  const floats = new Float32Array(length / 4);
  let filled = 0;
  forEachScanline(data, width, height, (rgbe) => {
    for (let start = 0; start < rgbe.length; start += 4) {
      for (let channel = 0; channel < 3; channel++) floats[filled++] = rgbe[start + channel] * SCALES[rgbe[start + 3]];
    }
  });
  const texture = toHostTexture(shape, [new Uint8Array(floats.buffer)], context);
  return orient(texture, orientation, 'its resolution line', context);
}
