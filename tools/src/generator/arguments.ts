import { coordinatesOf, FETCHES, type FetchArgument, type FetchName } from '@subtexel/core';
import type { Arguments, Column } from '../recording.js';
import type { Random } from './random.js';
import type { Topic } from './topics.js';

/** The size and settings of the texture that the arguments are generated for. */
export interface Target {
  readonly fetch: FetchName;
  /** Texels along x, y and z at level 0; 1 on an unused axis. */
  readonly sizes: readonly number[];
  readonly layers: number;
  readonly levels: number;
  readonly normalized: boolean;
}

/** The components of one argument of one fetch. `coordinates` stands for x, y and z together. */
type Row = Record<Exclude<FetchArgument, 'x' | 'y' | 'z'> | 'coordinates', number[]>;

function drawCoordinate(random: Random, { normalized, levels }: Target, fullSize: number): number {
  const size = normalized && random.chance(0.3) ? Math.max(1, fullSize >> random.integer(0, levels - 1)) : fullSize;
  const texel = normalized ? 1 / size : 1;
  const kind = random.between(0, 1);
  if (kind < 0.4) return random.between(0, size) * texel;
  if (kind < 0.55) return random.between(-2 * size - 1, 3 * size + 1) * texel;
  if (kind < 0.63) return (random.pick([0, size]) + random.between(-1, 1)) * texel;
  // Texel edges and centres, then the steps of the 8-bit fraction.
  if (kind < 0.78) return random.near((random.integer(-2, 2 * size + 2) / 2) * texel);
  if (kind < 0.93) return random.near((random.integer(-512, 512 * size + 512) / 512) * texel);
  return kind < 0.97 ? random.magnitude(-30, 32) : random.extreme();
}

function drawDirection(random: Random, { sizes: [size] }: Target, special: boolean): number[] {
  const onFace = () => {
    if (random.chance(0.5)) return random.between(-1, 1);
    if (random.chance(0.5)) return random.near(random.integer(-256 * size, 256 * size) / (256 * size));
    return random.pick([-1, 1]) * (random.chance(0.3) ? random.near(1) : 1 - random.between(0, 1) / size);
  };
  const direction = [onFace(), onFace(), onFace()];
  direction[random.integer(0, 2)] = random.pick([-1, 1]);
  const length = random.chance(0.3) ? 1 : random.magnitude(-8, 8);
  const scale = special && random.chance(0.3) ? random.extreme() : length;
  return direction.map((component) => (special && random.chance(0.2) ? random.extreme() : component * scale));
}

/** Two gradients: a footprint of some size, often a long thin one. `texel` is a texel's size along each axis. */
function drawGradients(random: Random, levels: number, texel: number[], extremes: number): number[][] {
  const long = random.magnitude(-2, levels + 1);
  const short = long * (random.chance(0.5) ? random.between(0, 1) : random.magnitude(-6, -1));
  const [a, b, c, d] = [0, 1, 2, 3].map(() => (random.chance(0.1) ? random.integer(-1, 1) : random.between(-1, 1)));
  const along = [a * long, b * long, c * long];
  const across = random.chance(0.6) ? [-b * short, a * short, d * short] : [c * long, d * long, a * long];
  const pair = random.chance(0.5) ? [along, across] : [across, along];
  return pair.map((vector) => texel.map((size, i) => (random.chance(extremes) ? random.extreme() : vector[i] * size)));
}

function drawIndex(random: Random, count: number): number {
  if (random.chance(0.85)) return random.integer(0, count - 1);
  return random.pick([-1, count, count + 1, 65535, 65536, 2 ** 31 - 1, -(2 ** 31), random.word() | 0]);
}

function drawLevel(random: Random, levels: number): number {
  if (random.chance(0.6)) return random.between(-1, levels + 1);
  if (random.chance(0.1)) return random.extreme();
  const steps = random.pick([2, 256]);
  return random.near(random.integer(0, steps * levels) / steps);
}

/** Independent fetches from all over the texture and beyond it. */
function scatteredRow(random: Random, topic: Topic, target: Target): Row {
  const sizes = target.sizes.slice(0, coordinatesOf(target.fetch).length);
  const { family } = FETCHES[target.fetch];
  let coordinates: number[];
  let texel = sizes.map((size) => (target.normalized ? 1 / size : 1));
  let extremes = 0.01;
  if (family === 'cubemap') {
    coordinates = drawDirection(random, target, topic.specialDirections ?? false);
    texel = sizes.map(() => Math.max(...coordinates.map(Math.abs)) / sizes[0]);
    extremes = topic.specialDirections ? 0.05 : 0;
  } else {
    coordinates = sizes.map((size) =>
      family === 'linear' ? drawIndex(random, size) : drawCoordinate(random, target, size),
    );
  }
  const [dPdx, dPdy] = target.fetch.endsWith('Grad') ? drawGradients(random, target.levels, texel, extremes) : [];
  const layer = [drawIndex(random, target.layers)];
  return { coordinates, layer, comp: [random.integer(0, 3)], level: [drawLevel(random, target.levels)], dPdx, dPdy };
}

/** A straight walk through the texture's interior, as a warp makes: what the fast paths are built for. */
function coherentRows(random: Random, target: Target, count: number): Row[] {
  const constants = scatteredRow(random, {}, target);
  const isCube = FETCHES[target.fetch].family === 'cubemap';
  const inside = (size: number) => random.between(0.5, size - 0.5) / (target.normalized ? size : 1);
  const point = () =>
    isCube ? drawDirection(random, target, false) : target.sizes.slice(0, constants.coordinates.length).map(inside);
  const [from, to] = [point(), point()];
  const levelSlope = random.pick([0, random.between(-2, 2)]);
  return Array.from({ length: count }, (_, i) => ({
    ...constants,
    coordinates: from.map((start, axis) => start + ((to[axis] - start) * i) / count),
    level: [constants.level[0] + (levelSlope * i) / count],
  }));
}

/** The columns of `count` fetches. */
export function drawArguments(random: Random, topic: Topic, target: Target, count: number): Arguments<Column> {
  const rows = random.chance(topic.realistic ? 0.6 : 0.2)
    ? coherentRows(random, target, count)
    : Array.from({ length: count }, () => scatteredRow(random, topic, target));
  const axes = coordinatesOf(target.fetch);
  const column = (name: keyof Row, component: number): Column => {
    const values = rows.map((row) => row[name][component]);
    const isIndex = name === 'layer' || name === 'comp' || target.fetch === 'tex1Dfetch';
    return isIndex ? Int32Array.from(values) : Float32Array.from(values);
  };
  const argument = (name: FetchArgument) => {
    if (name === 'x' || name === 'y' || name === 'z') return column('coordinates', axes.indexOf(name));
    if (!name.startsWith('dP') || axes.length === 1) return column(name, 0);
    return Object.fromEntries(axes.map((axis, component) => [axis, column(name, component)]));
  };
  return Object.fromEntries(FETCHES[target.fetch].args.map((name) => [name, argument(name)]));
}
