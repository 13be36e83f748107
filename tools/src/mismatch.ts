import type { ExplainedTap, Runtime } from '@subtexel/core';
import { argumentsAt, columnsOf, type Recording } from './recording.js';
import { anyFetches, recordedWords, wordsOf, type Results } from './replay.js';
import { withTexture } from './texture.js';

/** Like JSON, but it keeps NaN, the infinities and −0, and drops the quotes. */
function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${show(field)}`);
  return `{ ${fields.join(', ')} }`;
}

function showWords(words: Uint32Array, like: Results): string {
  const hex = [...words].map((word) => word.toString(16).padStart(8, '0'));
  const values = new (like.constructor as Float32ArrayConstructor)(Uint32Array.from(words).buffer);
  return `${hex.join(' ')}  ${show([...values])}`;
}

function showTap({ x, y, z, level, weight, value, border }: ExplainedTap): string {
  return `  tap       (${x}, ${y}, ${z}) level ${level} weight ${weight}${border ? ' border' : ''}: ${show(value)}`;
}

/** All that is needed to debug fetch `index` of a recording: the case, the arguments, the taps and both bit patterns. */
export function describeMismatch(cuda: Runtime, recording: Recording, results: Results, index: number): string {
  const { name, fetch, count, resType, desc, extent, flags, numLevels, pitchInBytes, texDesc, resViewDesc } = recording;
  const args = argumentsAt(fetch, columnsOf(recording), index);
  const { taps } = withTexture(cuda, recording, (texture) => anyFetches(cuda).explain(texture, fetch, ...args));
  const channels = results.length / count;
  return [
    `${name}, fetch ${index}, ${cuda.backend} backend`,
    `  resource  ${show({ resType, desc, extent, flags, numLevels, pitchInBytes })}`,
    ...(resViewDesc ? [`  view      ${show(resViewDesc)}`] : []),
    `  texDesc   ${show(texDesc)}`,
    `  call      ${fetch}(${args.map(show).join(', ')})`,
    ...taps.map(showTap),
    `  GPU       ${showWords(recordedWords(recording).subarray(4 * index, 4 * index + channels), results)}`,
    `  subtexel  ${showWords(wordsOf(results).subarray(channels * index, channels * (index + 1)), results)}`,
  ].join('\n');
}
