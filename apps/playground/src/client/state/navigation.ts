import type { Point, Setup } from '../../shared/setup.js';
import { placedShape } from '../../shared/shape.js';
import { startOn } from '../../shared/presets.js';
import {
  applyGesture,
  fitView,
  type Gesture,
  pixelToTexel,
  texelToPixel,
  tidyPoint,
  transform,
} from '../../shared/view.js';
import { ARROWS } from '../gestures.js';
import { inspection, stageSize } from './explore.js';
import { setup, shape, textureInfo, update } from './store.js';

const KEY_PAN_PIXELS = 40;
const KEY_PROBE_PIXELS = 5;
/** Texels across the picture when it closes in on the probe. */
const CLOSE_SPAN = 5;

function middle(): Point {
  const { width = 0, height = 0 } = stageSize.value ?? {};
  return [width / 2, height / 2];
}

/** Pans, zooms and turns the view, by default about its middle. */
export function moveView(gesture: Partial<Gesture>): void {
  if (stageSize.value) update(applyGesture(setup.value, stageSize.value, { from: middle(), to: middle(), ...gesture }));
}

/** Inspects the fetch under a pixel of the stage. */
export function probeAt(pixel: Point): void {
  if (!stageSize.value) return;
  update({ probe: tidyPoint(transform(pixelToTexel(setup.value, stageSize.value), pixel), setup.value.span, 3) });
}

/** Shows the whole texture. */
export function fitTexture(): void {
  update(fitView(shape.value));
}

/** Closes in until the probe's taps can be seen. */
export function showTaps(): void {
  const level = inspection.value?.explanation.taps.at(-1)?.level ?? 0;
  update({ centre: setup.value.probe, span: CLOSE_SPAN * 2 ** level });
}

/** Moves the texels to another kind of memory. If that changes their shape, the fetch and the view follow. */
export function moveTo(resource: Setup['resource']): void {
  const placed = placedShape({ ...setup.value, resource }, textureInfo.value.shape);
  update({ resource, ...(placed.kind !== shape.value.kind && startOn(placed)) });
}

const KEY_ACTIONS: Partial<Record<string, () => void>> = {
  '+': () => moveView({ zoom: 1.5 }),
  '=': () => moveView({ zoom: 1.5 }),
  '-': () => moveView({ zoom: 1 / 1.5 }),
  '[': () => moveView({ turn: 15 }),
  ']': () => moveView({ turn: -15 }),
  0: fitTexture,
  Enter: () => probeAt(middle()),
};

/** Acts on a key pressed on the stage. */
export function pressKey(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  const action = KEY_ACTIONS[event.key];
  if (event.metaKey || (event.ctrlKey && !event.altKey) || !stageSize.value || !(arrow || action)) return;
  event.preventDefault();
  if (!arrow) return action?.();

  const step = ([x, y]: Point, pixels: number): Point => [x + pixels * arrow[0], y + pixels * arrow[1]];
  const probePixel = transform(texelToPixel(setup.value, stageSize.value), setup.value.probe);
  if (event.shiftKey) probeAt(step(probePixel, KEY_PROBE_PIXELS));
  else moveView({ from: step(middle(), KEY_PAN_PIXELS) });
}
