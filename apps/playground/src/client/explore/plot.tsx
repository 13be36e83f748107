import { clamp } from '../../shared/limits.js';
import type { Inspection } from '../../shared/messages.js';
import { CHANNEL_NAMES, roundedText } from '../../shared/numbers.js';
import type { Setup } from '../../shared/setup.js';
import { levelSize, type Shape } from '../../shared/shape.js';
import { ticks } from '../ticks.js';

const WIDTH = 320;
const TOP = 16;
const BOTTOM = 84;
const HEIGHT = 116;

const CAPTIONS = {
  wide: 'A texel’s value lies at its centre, i + ½, and not at i.',
  close: 'Close up, a linear filter is a staircase. Each weight is rounded to 256ths, so a step can even go back.',
};

/** The least share of the picture's range that a plot's height stands for, so that a rounding error looks small. */
const LEAST_HEIGHT = { wide: 2 ** -8, close: 2 ** -12 };

/** The values at the bottom and the top of a plot. */
function boundsOf(values: number[], leastHeight: number): [number, number] {
  const finite = values.filter(Number.isFinite);
  const [least, greatest] = finite.length > 0 ? [Math.min(...finite), Math.max(...finite)] : [0, 0];
  // Far from zero the steps of a float32 are coarse, and one of them is no more than a rounding error either.
  const margin = Math.max(0, Math.max(leastHeight, Math.abs(greatest) * 2 ** -19) - (greatest - least)) / 2;
  return [least - margin, greatest + margin];
}

interface Props {
  inspection: Inspection & { setup: Setup; shape: Shape };
  trace: keyof typeof CAPTIONS;
}

/** One channel's hardware and ideal values against x in texels, with the probe in the middle. */
export function Plot({ inspection, trace }: Props) {
  const { setup, shape, explanation, channel, range } = inspection;
  const { extent, hardware, ideal } = inspection[trace];
  const [least, greatest] = boundsOf([...hardware, ...ideal], Math.abs(range[1] - range[0]) * LEAST_HEIGHT[trace]);

  const toX = (x: number) => (WIDTH * (x - extent[0])) / (extent[1] - extent[0]);
  const toY = (value: number) =>
    BOTTOM - (BOTTOM - TOP) * (greatest > least ? (value - least) / (greatest - least) : 0.5);
  const curve = (values: number[]) =>
    values
      .map((value, index) => {
        const pen = Number.isFinite(values[index - 1]) ? 'L' : 'M';
        return Number.isFinite(value)
          ? `${pen}${((WIDTH * index) / (values.length - 1)).toFixed(1)} ${toY(value).toFixed(1)}`
          : '';
      })
      .join('');

  const texel = shape.width / levelSize(shape, explanation.taps[0]?.level ?? 0).width;
  const wide = trace === 'wide';
  const rules = ticks(...extent, wide ? texel : texel / 256, 0.5);
  const labelled = wide ? rules : [extent[0], setup.probe[0], extent[1]];
  const anchor = (x: number) => (toX(x) < 16 ? 'start' : toX(x) > WIDTH - 16 ? 'end' : 'middle');
  const digits = clamp(2 + Math.ceil(Math.log10(Math.abs(greatest) / (greatest - least)) || 0), 4, 9);
  const [low, high] = [least, greatest].map((value) => roundedText(value, digits));

  return (
    <figure class="plot">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Channel ${CHANNEL_NAMES[channel]} goes from ${low} to ${high}`}
      >
        <path class="rules" d={rules.map((x) => `M${toX(x)} ${TOP - 2}V${BOTTOM + 14}`).join('')} />
        <path class="here" d={`M${WIDTH / 2} ${TOP - 2}V${BOTTOM + 14}`} />
        <path class="hardware" d={curve(hardware)} />
        <path class="ideal" d={curve(ideal)} />
        <text y={10}>{high}</text>
        <text y={BOTTOM + 12}>{low}</text>
        <text x={WIDTH} y={10} text-anchor="end">
          .{CHANNEL_NAMES[channel]} <tspan class="hardware">━ hardware</tspan> <tspan class="ideal">┄ ideal</tspan>
        </text>
        {labelled.map((x) => (
          <text key={x} x={toX(x)} y={HEIGHT - 4} text-anchor={anchor(x)}>
            {Number(x.toFixed(3))}
          </text>
        ))}
      </svg>
      <figcaption class="hint">{CAPTIONS[trace]}</figcaption>
    </figure>
  );
}
