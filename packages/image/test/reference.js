// Slow, plain formulas in float64, which share no code with the package.

/** Seeded values from 0 to below 1. */
export function random(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const FULL_SCALES = new Map([
  [Uint8Array, 255],
  [Uint8ClampedArray, 255],
  [Int8Array, 127],
  [Uint16Array, 65535],
  [Int16Array, 32767],
  [Float32Array, 1],
  [Float64Array, 1],
]);

/** An image whose values are `valueAt(x, y, channel)`. */
export function paint(width, height, channels, valueAt, Type = Uint8Array) {
  const data = new Type(width * height * channels);
  for (let i = 0; i < data.length; i++) {
    const pixel = Math.floor(i / channels);
    data[i] = valueAt(pixel % width, Math.floor(pixel / width), i % channels);
  }
  return { data, width, height };
}

/** Noise over a type's whole range. Alpha is never negative. */
export function noise(width, height, channels, Type = Uint8Array, seed = 1) {
  const next = random(seed);
  const isSigned = Type.name.startsWith('Int');
  const valueAt = (_x, _y, channel) => {
    const isAlpha = channels % 2 === 0 && channel === channels - 1;
    return FULL_SCALES.get(Type) * (isSigned && !isAlpha ? 2 * next() - 1 : next());
  };
  return paint(width, height, channels, valueAt, Type);
}

export const channelsOf = ({ data, width, height }) => data.length / width / height;

export function pixelAt(image, x, y) {
  const channels = channelsOf(image);
  return [...image.data.subarray((y * image.width + x) * channels, (y * image.width + x + 1) * channels)];
}

export function project([a, b, c, d, e, f, g = 0, h = 0, i = 1], u, v) {
  const w = g * u + h * v + i;
  return [(a * u + b * v + c) / w, (d * u + e * v + f) / w];
}

/** The part of a polygon on which `distance` is not negative, by Sutherland and Hodgman's method. */
function clip(polygon, distance) {
  return polygon.flatMap((point, index) => {
    const next = polygon[(index + 1) % polygon.length];
    const [from, to] = [distance(point), distance(next)];
    const crossing = point.map((value, axis) => value + ((next[axis] - value) * from) / (from - to));
    return [...(from >= 0 ? [point] : []), ...(from >= 0 !== to >= 0 ? [crossing] : [])];
  });
}

const areaOf = (polygon) =>
  Math.abs(polygon.reduce((sum, [x, y], i) => sum + x * polygon.at(i - 1)[1] - y * polygon.at(i - 1)[0], 0)) / 2;

/** The source pixels under result pixel (u, v), as [x, y, share of the area]. `place` takes the result to the source. */
export function areaTaps(place, u, v) {
  const quad = [place(u, v), place(u + 1, v), place(u + 1, v + 1), place(u, v + 1)];
  const span = (polygon, axis) => [Math.min, Math.max].map((pick) => pick(...polygon.map((point) => point[axis])));
  const slab = (polygon, axis, at) =>
    clip(
      clip(polygon, (point) => point[axis] - at),
      (point) => at + 1 - point[axis],
    );
  const taps = [];
  const [top, bottom] = span(quad, 1);
  for (let y = Math.floor(top); y < bottom; y++) {
    const row = slab(quad, 1, y);
    const [left, right] = span(row, 0);
    for (let x = Math.floor(left); x < right; x++) taps.push([x, y, areaOf(slab(row, 0, x)) / areaOf(quad)]);
  }
  return taps;
}

/** The weights of the pixels from two before a position's pixel centre to one after, at fraction t. */
const WEIGHTS = {
  linear: (t) => [0, 1 - t, t, 0],
  cubic: (t) =>
    [-(t ** 3) + 2 * t ** 2 - t, 3 * t ** 3 - 5 * t ** 2 + 2, -3 * t ** 3 + 4 * t ** 2 + t, t ** 3 - t ** 2].map(
      (w) => w / 2,
    ),
};

/** The taps of a filter at the centre of result pixel (u, v). */
export function filterTaps(filter, place, u, v) {
  const [x, y] = place(u + 0.5, v + 0.5);
  if (filter === 'nearest') return [[Math.floor(x), Math.floor(y), 1]];
  const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const [across, down] = [WEIGHTS[filter](x - 0.5 - left), WEIGHTS[filter](y - 0.5 - top)];
  return down.flatMap((wy, j) => across.map((wx, i) => [left + i - 1, top + j - 1, wx * wy]));
}

const modulo = (a, b) => ((a % b) + b) % b;
const EDGES = {
  clamp: (i, size) => Math.min(Math.max(i, 0), size - 1),
  wrap: modulo,
  mirror: (i, size) => (Math.floor(i / size) % 2 === 0 ? modulo(i, size) : size - 1 - modulo(i, size)),
  background: (i, size) => (i >= 0 && i < size ? i : NaN),
};

export const toLinear = (v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
export const toSrgb = (v) => (v <= 0.0031308 ? 12.92 * v : 1.055 * v ** (1 / 2.4) - 0.055);

/** The unrounded image whose pixels are the weighted sums that `tapsAt(u, v)` lists. */
export function render(image, { width, height }, tapsAt, options = {}) {
  const { edge = 'background', premultiply = true, linearLight = false, background = [0, 0, 0, 0] } = options;
  const channels = channelsOf(image);
  const full = FULL_SCALES.get(image.data.constructor);
  const isColor = (channel) => channels % 2 === 1 || channel < channels - 1;
  const alphaOf = (pixel) => (premultiply && channels % 2 === 0 ? pixel[channels - 1] / full : 1);
  const curve = (apply, value) => (linearLight ? full * apply(value / full) : value);
  const data = [];
  for (let index = 0; index < width * height; index++) {
    const sum = new Array(channels).fill(0);
    for (const [i, j, weight] of tapsAt(index % width, Math.floor(index / width))) {
      const [x, y] = [EDGES[edge](i, image.width), EDGES[edge](j, image.height)];
      const pixel = Number.isNaN(x + y) ? background : pixelAt(image, x, y);
      sum.forEach((_, c) => (sum[c] += weight * (isColor(c) ? curve(toLinear, pixel[c]) * alphaOf(pixel) : pixel[c])));
    }
    // A colour under almost no alpha is ill-conditioned, and NaN keeps it out of comparisons.
    const alpha = alphaOf(sum) < 0.02 ? NaN : alphaOf(sum);
    const low = image.data.constructor.name.startsWith('Int') ? -full - 1 : 0;
    const limit = (value) => (full === 1 ? value : Math.min(Math.max(value, low), full));
    data.push(...sum.map((value, c) => limit(isColor(c) ? curve(toSrgb, value / alpha) : value)));
  }
  return data;
}

/** The largest difference from expected values, beyond the rounding of integers, in 255ths of the full scale. */
export function levelsApart({ data }, expected) {
  if (data.length !== expected.length) throw new Error(`${data.length} values, not ${expected.length}`);
  const full = FULL_SCALES.get(data.constructor);
  const worst = expected.reduce(
    (most, value, i) => (Number.isNaN(value) ? most : Math.max(most, Math.abs(data[i] - value))),
    0,
  );
  return (255 * Math.max(0, worst - (full === 1 ? 0 : 0.5))) / full;
}
