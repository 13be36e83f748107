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
import { tapMarks } from '../tap-marks.js';
import { inspection, stageSize } from './explore.js';
import { setup, shape, textureInfo, update } from './store.js';

const KEY_PAN_PIXELS = 40;
const KEY_PROBE_PIXELS = 5;
/** Texels across the picture when it closes in on the taps. */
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

/** Closes in on the taps, which clamping can leave far from the probe. A probe that is near them stays in view. */
export function showTaps(): void {
  const shown = inspection.value;
  const { probe, angle } = setup.value;
  const close = CLOSE_SPAN * 2 ** (shown?.explanation.taps.at(-1)?.level ?? 0);
  const corners = shown ? tapMarks(shown.explanation, shown.setup, shown.shape).flatMap((mark) => mark.corners) : [];
  const near = corners.length === 0 || corners.some(([x, y]) => Math.hypot(x - probe[0], y - probe[1]) < close / 2);
  const [xs, ys] = [0, 1].map((axis) => (near ? [...corners, probe] : corners).map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const reach = angle === 0 ? Math.max(right - left, bottom - top) : Math.hypot(right - left, bottom - top);
  const span = Math.max(close, Math.ceil(1.2 * reach));
  update({ centre: tidyPoint([(left + right) / 2, (top + bottom) / 2], span, 5), span });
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
