import type { ExplainedValue, Explanation, FetchArguments, FetchName } from '@subtexel/core';
import { channelCount, soleChannel } from '../shared/display.js';
import { probeArguments } from '../shared/fetch-arguments.js';
import type { Inspection, Trace } from '../shared/messages.js';
import { channelsOf } from '../shared/numbers.js';
import type { Affine } from '../shared/view.js';
import { colouringOf, paint } from './colouring.js';
import type { Scene } from './device.js';
import { fetchGrid, pickChannel } from './fetch-grid.js';

const TRACE_SAMPLES = 600;
/** The lengths of the traces in texels of the level in use: several texels, and several steps of the weights. */
const WIDE_SPAN = 5;
const CLOSE_SPAN = 10 / 256;

/** The library's account of the fetch under inspection. */
export function explainProbe({ cuda, texture, setup, shape }: Scene): Explanation {
  const args = probeArguments(setup, shape).map(([, value]) => value) as FetchArguments<FetchName>;
  return cuda.explain(texture, setup.fetch, ...args);
}

/** One trace for each channel. */
function tracesOf(scene: Scene, span: number): Trace[] {
  const { setup, source } = scene;
  const step = span / TRACE_SAMPLES;
  const start = setup.probe[0] - span / 2;
  const line: Affine = [
    [step, 0, start],
    [0, 0, setup.probe[1]],
  ];
  const size = { width: TRACE_SAMPLES, height: 1 };
  const hardware = fetchGrid(scene, line, size);
  const ideal = fetchGrid(scene, line, size, { precision: 'float64' });
  const channels = channelCount(setup, source.format);
  return Array.from({ length: channels }, (_, channel) => ({
    extent: [start + step / 2, start + span - step / 2],
    hardware: pickChannel(hardware, channels, channel),
    ideal: pickChannel(ideal, channels, channel),
  }));
}

/** The channel that changes most at the probe, or failing that, near it. */
function liveliestChannel(wide: Trace[], close: Trace[]): number {
  const swing = ({ ideal }: Trace) => Math.max(...ideal) - Math.min(...ideal) || 0;
  const channels = wide.map((_, channel) => channel);
  return channels.sort((a, b) => swing(close[b]) - swing(close[a]) || swing(wide[b]) - swing(wide[a]))[0];
}

/** Adds colours to the account of the fetch at the probe, and traces the values to its left and right. */
export function inspectScene(scene: Scene, explanation: Explanation): Inspection {
  const texelSize = 2 ** (explanation.taps[0]?.level ?? 0);
  const wide = tracesOf(scene, WIDE_SPAN * texelSize);
  const close = tracesOf(scene, CLOSE_SPAN * texelSize);
  const channel = soleChannel(scene.setup, scene.source.format) ?? liveliestChannel(wide, close);

  const colouring = colouringOf(scene);
  const swatch = (value: ExplainedValue) => {
    const pixel = new Uint8ClampedArray(4);
    paint(channelsOf(value), colouring, pixel);
    return `rgb(${pixel[0]} ${pixel[1]} ${pixel[2]} / ${pixel[3] / 255})`;
  };
  const swatches = { result: swatch(explanation.result), taps: explanation.taps.map(({ value }) => swatch(value)) };
  return { explanation, swatches, channel, range: colouring.range, wide: wide[channel], close: close[channel] };
}
