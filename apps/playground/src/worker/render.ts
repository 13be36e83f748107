import { channelCount, soleChannel } from '../shared/display.js';
import type { Frame } from '../shared/messages.js';
import { type Affine, chain, pixelToTexel, type Size, visibleBox } from '../shared/view.js';
import { type Colouring, colouringOf, isPlainBytes, paint } from './colouring.js';
import type { Scene } from './device.js';
import { fetchGrid, pickChannel, type Values } from './fetch-grid.js';

/** Fetches between two chances to cancel. Even anisotropic ideal values take well under a second for this many. */
const BAND_FETCHES = 32_768;
/** Values are printed on texels while no more than so many fit across the picture. */
const LABELLED_SPAN = 10;

function shift(x: number, y: number): Affine {
  return [
    [1, 0, x],
    [0, 1, y],
  ];
}

/** For each fetch, hardware minus ideal in the channel shown, or else in the one where they are furthest apart. */
function subtract({ setup, source }: Scene, hardware: Values, ideal: Values, gaps: Float64Array): void {
  const channels = channelCount(setup, source.format);
  const sole = soleChannel(setup, source.format);
  for (let index = 0; index < gaps.length; index++) {
    for (let channel = sole ?? 0; channel <= (sole ?? channels - 1); channel++) {
      const gap = hardware[index * channels + channel] - ideal[index * channels + channel];
      if (Math.abs(gap) > Math.abs(gaps[index])) gaps[index] = gap;
    }
  }
}

function gapColouring(gaps: Float64Array): Colouring {
  let widest = 0;
  for (const gap of gaps) if (Math.abs(gap) > widest && Number.isFinite(gap)) widest = Math.abs(gap);
  // With no gap at all, the range must still have a middle.
  widest ||= 2 ** -1000;
  return { range: [-widest, widest], palette: 'signed', channels: 1, channel: 0 };
}

function labelsOf(scene: Scene, size: Size): Frame['labels'] {
  const { setup, source, shape } = scene;
  const channel = soleChannel(setup, source.format);
  if (channel === undefined || setup.span > LABELLED_SPAN || shape.levels > 1) return [];
  if (setup.quantity === 'difference' || setup.fetch === 'tex2Dgather') return [];

  const [least, greatest] = visibleBox(setup, size);
  const [left, top] = least.map((edge) => Math.max(0, Math.floor(edge)));
  const width = Math.min(shape.width, Math.ceil(greatest[0])) - left;
  const height = Math.min(shape.height, Math.ceil(greatest[1])) - top;
  if (width <= 0 || height <= 0) return [];
  const values = fetchGrid(scene, shift(left, top), { width, height });
  return pickChannel(values, channelCount(setup, source.format), channel).map((value, index) => ({
    at: [left + (index % width) + 0.5, top + Math.floor(index / width) + 0.5],
    value,
  }));
}

/** Draws a frame band by band, and yields the share that is done. Other work may run at each yield. */
export function* renderFrame(currentScene: () => Scene, size: Size): Generator<number, Frame> {
  const { width, height } = size;
  const { setup } = currentScene();
  const start = performance.now();
  const toTexels = pixelToTexel(setup, size);
  const pixels = new Uint8ClampedArray(4 * width * height);
  const gaps = new Float64Array(setup.quantity === 'difference' ? width * height : 0);
  let colouring = colouringOf(currentScene());

  const bandRows = Math.ceil(BAND_FETCHES / width);
  for (let top = 0; top < height; top += bandRows) {
    const scene = currentScene();
    const band = { width, height: Math.min(bandRows, height - top) };
    const map: Affine = [chain(toTexels[0], shift(0, top)), chain(toTexels[1], shift(0, top))];
    const [first, end] = [top * width, (top + band.height) * width];
    const ideal = () => fetchGrid(scene, map, band, { precision: 'float64' });

    if (setup.quantity === 'difference') {
      subtract(scene, fetchGrid(scene, map, band), ideal(), gaps.subarray(first, end));
    } else if (setup.quantity === 'hardware' && isPlainBytes(scene, colouring)) {
      fetchGrid(scene, map, band, {
        output: 'bytes',
        out: new Uint8Array(pixels.buffer, 4 * first, 4 * (end - first)),
      });
    } else {
      const values = setup.quantity === 'ideal' ? ideal() : fetchGrid(scene, map, band);
      paint(values, colouring, pixels.subarray(4 * first, 4 * end));
    }
    yield (top + band.height) / height;
  }

  if (setup.quantity === 'difference') {
    colouring = gapColouring(gaps);
    paint(gaps, colouring, pixels);
  }
  const { range, palette } = colouring;
  const labels = labelsOf(currentScene(), size);
  return { width, height, pixels, scale: { range, palette }, labels, milliseconds: performance.now() - start };
}
