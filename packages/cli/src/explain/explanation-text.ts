import type { ExplainedValue, Explanation } from '@subtexel/core';
import { shortText } from '../numbers.js';
import { alignColumns, plural } from '../shell/terminal.js';

/** The same fetch in another precision. */
export interface OtherResult {
  readonly precision?: string;
  readonly values: readonly number[];
}

const channelsOf = (value: ExplainedValue): number[] => (typeof value === 'number' ? [value] : Object.values(value));
const texts = (values: readonly number[], digits?: number) => values.map((value) => shortText(value, digits));

function argumentText(argument: unknown): string {
  return typeof argument === 'object' && argument ? `(${Object.values(argument).join(', ')})` : String(argument);
}

function settingRows({ settings, axes }: Explanation): string[][] {
  const { shape, layers, levels, channels, component, normalized, srgb, linear, linearMips, normalizedCoords } =
    settings;
  const firstLevel = axes.filter(({ level }) => level === axes[0].level);
  const texture = [
    shape === 'linear' ? 'linear memory' : shape,
    layers > 1 && plural(layers, 'layer'),
    levels > 1 && plural(levels, 'level'),
    `${plural(channels, 'channel')} of ${component}`,
    normalized && `read as ${component.startsWith('s') ? '-1' : '0'}…1`,
    srgb && 'sRGB',
  ];
  const sampler = [
    `${linear ? 'linear' : 'point'} filter`,
    levels > 1 && `${linearMips ? 'linear' : 'point'} between levels`,
    [...new Set(firstLevel.map(({ addressing }) => addressing))].join(' and '),
    shape !== 'cubemap' && `coordinates ${normalizedCoords ? 'from 0 to 1' : 'in texels'}`,
    settings.seamless && 'seamless',
  ];
  return Object.entries({ texture, sampler }).map(([name, facts]) => [name, facts.filter(Boolean).join(', ')]);
}

/** One table holds the taps and the results, so that each channel reads down a column. */
function valueRows({ settings, taps, result, bits, ideal }: Explanation, other: OtherResult | undefined): string[][] {
  const { shape, layers, levels } = settings;
  const third = shape === '3D' ? 'z' : shape === 'cubemap' ? 'face' : 'layer';
  const axes = ['x', 'y', third].slice(0, third !== 'layer' || layers > 1 ? 3 : shape === '2D' ? 2 : 1);
  const [results, ideals] = [channelsOf(result), channelsOf(ideal)];
  const tapRows = taps.map(({ x, y, z, level, weight, value, border }) => [
    `(${[x, y, z].slice(0, axes.length).join(', ')})${levels > 1 ? ` level ${level}` : ''}${border ? ' border' : ''}`,
    `${shortText(weight, 5).padStart(3)}/256`,
    ...texts(channelsOf(value)),
  ]);
  const gaps = results.map((value, i) => (Object.is(value, ideals[i]) ? 0 : value - ideals[i]));
  return [
    [
      `texel (${axes.join(', ')})`,
      'weight',
      ...(results.length > 1 ? ['.x', '.y', '.z', '.w'].slice(0, results.length) : ['value']),
    ],
    ...tapRows,
    [],
    ['result', '', ...texts(results)],
    ['bits', '', ...bits.map((word) => `0x${(word >>> 0).toString(16).padStart(8, '0')}`)],
    ['ideal', '', ...texts(ideals)],
    ['gap', '', ...texts(gaps, 3)],
    ...(other ? [[`in ${other.precision}`, '', ...texts(other.values)]] : []),
  ];
}

/** One fetch for people to read: the call, the settings, the steps, the taps and the result. */
export function explanationLines(explanation: Explanation, args: readonly unknown[], other?: OtherResult): string[] {
  const steps = explanation.steps.map(({ name, text }) => [name, text]);
  return [
    `${explanation.fetch}(${args.map(argumentText).join(', ')})`,
    '',
    ...alignColumns([...settingRows(explanation), ...steps], '  '),
    '',
    ...alignColumns(valueRows(explanation, other), '  '),
  ];
}
