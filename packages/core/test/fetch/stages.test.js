// The SIMD stages are chosen for each tile, by format, mode, size and where the tile's fetches fall. These tests
// aim whole tiles at each choice, and compare the results with the scalar reference.
import {
  COMPONENT_ARRAYS,
  FETCHES,
  FORMATS,
  channelDescOf,
  coordinatesOf,
  levelExtent,
  packedSize,
} from '@subtexel/core';
import { expect, test } from 'vitest';
import { LINEAR, NORMALIZED, expectSameBits, random, start } from './support.js';

const ROUNDS = Number(process.env.SUBTEXEL_ROUNDS ?? 1500);
const PLAIN_FORMATS = Object.keys(FORMATS).filter((name) => /^(u?(char|short|int)|half|float)[124]$/.test(name));
const OTHER_FORMATS = Object.keys(FORMATS).filter(
  (name) => FORMATS[name].codec || FORMATS[name].component === 'packed',
);
const ADDRESS_MODES = ['Wrap', 'Clamp', 'Mirror', 'Border'].map((name) => `cudaAddressMode${name}`);

const ODD_COORDINATES = [NaN, Infinity, -Infinity, -0, -1e-40, -1e-20, 3e6, -(2 ** 23) - 1, 2 ** 32, 1e20, -40.25, 2];

const FLOAT_TEXELS = {
  noise: (next) => next(),
  mixedSigns: (next) => (next() < 0.5 ? 0 : (next() - 0.5) * 2000),
  manyExponents: (next) => (next() - 0.5) * 2 ** Math.floor(next() * 40 - 20),
  wholeRange: (next) => (next() - 0.5) * 2 ** Math.floor(next() * 270 - 142),
  minusZeros: (next) => (next() < 0.85 ? -0 : [0, -1, 1, -1e-40][Math.floor(next() * 4)]),
  special: (next) => (next() < 0.9 ? next() : [NaN, Infinity, -Infinity][Math.floor(next() * 3)]),
};

const GRADIENTS = {
  ordinary: (next) => (next() - 0.5) * 2 ** (-4 * next()),
  thin: (next) => (next() - 0.5) * 2 ** (2 - 14 * next()),
  ties: (next) => Math.round(next() * 8 - 4) / 16,
  wideRange: (next) => (next() < 0.6 ? next() - 0.5 : (next() - 0.5) * 2 ** Math.floor(next() * 160 - 145)),
  special: (next) => (next() < 0.98 ? next() - 0.5 : [NaN, Infinity, -1e30, 1e12][Math.floor(next() * 4)]),
};

function makeTexels(next, pick, format, extent, tame) {
  const { component, codec } = FORMATS[format];
  const bytes = new Uint8Array(packedSize(format, extent).bytes).map(() => next() * 256);
  const texels = new COMPONENT_ARRAYS[codec ? 'u8' : component](bytes.buffer);
  if (codec) return texels;
  if (component === 'f32') {
    const make = pick(tame ? [FLOAT_TEXELS.noise, FLOAT_TEXELS.mixedSigns] : Object.values(FLOAT_TEXELS));
    return texels.map(() => make(next));
  }
  if (component !== 'f16') return texels;
  const mask = pick(tame ? [0xbfff] : [0xffff, 0xbfff, 0x87ff, 0x8000]);
  return texels.map((half) => (half & mask) | (mask === 0x8000 && next() < 0.8 ? 0x8000 : 0));
}

/** A random texture, fetch and batch. `tame` limits the values to those for which an error bound is meaningful. */
function makeCase(seed, tame) {
  const next = random(seed);
  const pick = (choices) => choices[Math.floor(next() * choices.length)];
  const fetch = pick([
    ...Object.keys(FETCHES).slice(1),
    'tex2D',
    'tex2D',
    'tex2D',
    'tex3D',
    'tex3D',
    'tex2DGrad',
    'tex2DGrad',
  ]);
  const { family, args: names } = FETCHES[fetch];
  const axes = coordinatesOf(fetch);
  const isCube = family === 'cubemap';
  const format = pick([
    pick(PLAIN_FORMATS),
    pick(PLAIN_FORMATS),
    'float1',
    'uchar4',
    axes.length > 1 ? pick(OTHER_FORMATS) : 'half1',
  ]);
  const { component, codec } = FORMATS[format];
  if (tame && codec?.startsWith('bc6')) return makeCase(seed + 1e6, tame);

  const side = () => pick(family === 'volume' ? [1, 2, 3, 4, 8, 11] : [1, 2, 3, 8, 16, 21, 32]);
  const layers = names.includes('layer') ? pick([1, 3]) : 0;
  const isWide = family === 'flat' && next() < 0.03;
  const width = axes.length === 1 ? pick([side(), 4096, 9001]) : isWide ? pick([1000, 2500, 9001]) : side();
  const height = isCube ? width : axes.length === 1 ? 0 : isWide ? pick([2, 5]) : side();
  const extent = { width, height, depth: isCube ? 6 * (layers || 1) : family === 'volume' ? side() : layers };
  const flags = (layers ? 1 : 0) | (isCube ? 4 : 0);
  const longest = Math.max(width, height, family === 'volume' ? extent.depth : 0);
  const levelCount =
    next() < (/Lod|Grad/.test(fetch) ? 0.85 : 0.1) ? 1 + Math.floor(Math.log2(longest) * pick([0.6, 1])) : 1;
  const levels = Array.from({ length: levelCount }, (_, level) =>
    makeTexels(next, pick, format, levelExtent(extent, level, flags), tame),
  );

  const isFloat = /^(f16|f32|packed)$/.test(component);
  const normalizes = !isFloat && !component.endsWith('32') && (Boolean(codec) || next() < 0.8);
  const texDesc = {
    addressMode: next() < 0.3 ? Array(3).fill(ADDRESS_MODES[1]) : axes.map(() => pick(ADDRESS_MODES)),
    filterMode: (isFloat || normalizes) && next() < 0.75 ? LINEAR : 'cudaFilterModePoint',
    readMode: normalizes ? NORMALIZED : 'cudaReadModeElementType',
    sRGB: channelDescOf(format).f.endsWith('SRGB') || next() < 0.3,
    borderColor: [next(), -next(), 2 * next(), 0],
    normalizedCoords: next() < 0.5,
    maxAnisotropy: pick(fetch.endsWith('Grad') ? [0, 0, 2, 4, 7, 8, 11, 16] : [0, 0, 0, 4]),
    mipmapFilterMode: next() < 0.7 ? LINEAR : 'cudaFilterModePoint',
    mipmapLevelBias: pick([0, 0.375]),
    minMipmapLevelClamp: pick([0, 0, 0, 0.75]),
    maxMipmapLevelClamp: 16,
    seamlessCubemap: isCube && next() < 0.6,
  };

  const count = pick([1, 3, 128, 131, 300]);
  const column = (make) => Float32Array.from({ length: count }, make);
  const spread = pick([0, 0, 0.5, 3]);
  const snaps = next() < 0.3;
  const args = {};
  for (const [axis, name] of axes.entries()) {
    const size = Math.max([width, height, extent.depth][axis], 1);
    const unit = texDesc.normalizedCoords || levelCount > 1 ? size : 1;
    args[name] = column(() => {
      if (isCube) return name === 'z' && spread === 0 ? 3 : snaps ? pick([-1, -0.5, 0.25, 1]) : 2 * next() - 1;
      const texels = spread === 0 ? 0.5 + next() * (size - 1) : (next() * (1 + 2 * spread) - spread) * size;
      const step = pick([2, 512]);
      return (snaps ? Math.round(texels * step) / step : texels) / unit;
    });
  }
  if (!tame && next() < 0.2) {
    for (const name of axes) args[name] = args[name].map((value) => (next() < 0.1 ? pick(ODD_COORDINATES) : value));
  }
  if (layers) args.layer = Int32Array.from(column(() => next() * 5 - 1.5));
  if (names.includes('comp')) args.comp = Int32Array.from(column(() => next() * 4));
  if (names.includes('level')) args.level = pick([0, 1, 0.5, column(() => next() * (levelCount + 1) - 1)]);
  const gradient = pick(tame ? [GRADIENTS.ordinary] : [GRADIENTS.ordinary, ...Object.values(GRADIENTS)]);
  const isConstant = next() < 0.2;
  const reach = texDesc.normalizedCoords || levelCount > 1 || isCube ? 1 : 16;
  for (const name of names.filter((each) => each.startsWith('dPd'))) {
    const part = () => (isConstant ? reach * gradient(next) : column(() => reach * gradient(next)));
    args[name] = axes.length === 1 ? part() : Object.fromEntries(axes.map((axis) => [axis, part()]));
  }
  const host = { desc: channelDescOf(format), extent, flags, levels };
  const hasBytes = isFloat || normalizes || component.endsWith('8');
  return { label: `seed ${seed}, ${fetch} of ${format}`, host, texDesc, fetch, args, hasBytes, pick };
}

function run(cuda, { host, texDesc, fetch, args }, options) {
  const tex = cuda.createTexture(host, texDesc);
  const result = cuda.sample(tex, fetch, args, options);
  cuda.cudaDestroyTextureObject(tex);
  return result;
}

test('every choice of stages gives the bits of the scalar path, as words and as bytes', async () => {
  const [simd, scalar] = [await start(), await start({ backend: 'scalar' })];
  for (let seed = 0; seed < ROUNDS; seed++) {
    const each = makeCase(seed, false);
    for (const options of each.hasBytes ? [{}, { output: 'bytes' }] : [{}]) {
      expectSameBits(run(simd.cuda, each, options), run(scalar.cuda, each, options), each.label);
    }
    const [fromSimd, fromScalar] = [simd, scalar].map(({ warnings }) => warnings.splice(0).map(({ id }) => id));
    expect(fromSimd, each.label).toEqual(fromScalar);
  }
});

test('float64 precision gives the values and the warnings of the scalar path', async () => {
  const [simd, scalar] = [await start(), await start({ backend: 'scalar' })];
  // Where two NaNs are added, the compiler chooses whose payload stays.
  const withOneNaN = (values) => values.map((value) => (Number.isNaN(value) ? NaN : value));
  for (let seed = 0; seed < ROUNDS; seed++) {
    const each = makeCase(seed, false);
    const options = { precision: 'float64', filterMode: each.pick([LINEAR, LINEAR, 'cudaFilterModePoint']) };
    expectSameBits(withOneNaN(run(simd.cuda, each, options)), withOneNaN(run(scalar.cuda, each, options)), each.label);
    const [fromSimd, fromScalar] = [simd, scalar].map(({ warnings }) => warnings.splice(0).map(({ id }) => id));
    expect(fromSimd, each.label).toEqual(fromScalar);
  }
});

/** The arguments of one fetch of a case, as its single function takes them. */
function argumentsAt({ fetch, args }, index) {
  const at = (column) => {
    if (typeof column === 'number') return column;
    if (ArrayBuffer.isView(column)) return column[index];
    return Object.fromEntries(Object.entries(column).map(([axis, values]) => [axis, at(values)]));
  };
  return FETCHES[fetch].args.map((name) => at(args[name]));
}

/** The bits of each result of a case's first fetches, made one call at a time. A number cannot show a NaN's payload. */
function runSingly(cuda, each) {
  const tex = cuda.createTexture(each.host, each.texDesc);
  const results = Array.from({ length: Math.min(each.args.x.length, 40) }, (_, index) => {
    const texel = cuda[each.fetch](tex, ...argumentsAt(each, index));
    return typeof texel === 'number' ? texel : Object.values(texel);
  });
  cuda.cudaDestroyTextureObject(tex);
  return Float64Array.from(results.flat());
}

test('every single fetch gives the bits and the warnings of the scalar path', async () => {
  const [simd, scalar] = [await start(), await start({ backend: 'scalar' })];
  for (let seed = 0; seed < ROUNDS; seed++) {
    const each = makeCase(seed, false);
    expectSameBits(runSingly(simd.cuda, each), runSingly(scalar.cuda, each), each.label);
    const [fromSimd, fromScalar] = [simd, scalar].map(({ warnings }) => warnings.splice(0).map(({ id }) => id));
    expect(fromSimd, each.label).toEqual(fromScalar);
  }
});

test('float32 precision stays within a few units of the last place of the float64 value', async () => {
  const { cuda } = await start();
  for (let seed = 0; seed < ROUNDS; seed++) {
    const each = makeCase(seed, true);
    // A direction on the line between two texels may round to either, so cubes are held to the bound where they blend.
    const filterMode = each.fetch.includes('Cubemap') ? LINEAR : each.pick([LINEAR, LINEAR, 'cudaFilterModePoint']);
    const ideal = run(cuda, each, { precision: 'float64', filterMode });
    const quick = run(cuda, each, { precision: 'float32', filterMode });
    const isNormalized = each.texDesc.readMode === NORMALIZED;
    const largest = each.host.levels.map((level) => level.reduce((most, value) => Math.max(most, Math.abs(value)), 0));
    const isFloat = each.host.desc.f === 'cudaChannelFormatKindFloat' && each.host.desc.x === 16;
    const scale =
      isNormalized || isFloat || each.host.desc.x === 10 ? 2 : Math.max(2, ...largest, ...ideal.map(Math.abs));
    // A cube's coordinates are rounded to float32 on the way, which moves them by up to 2^−24 of a face.
    const bound = scale * 2 ** -21 * (each.fetch.includes('Cubemap') ? each.host.extent.width : 1);
    const worst = quick.reduce((most, value, index) => Math.max(most, Math.abs(value - ideal[index])), 0);
    expect(worst, each.label).toBeLessThanOrEqual(bound);
  }
});
