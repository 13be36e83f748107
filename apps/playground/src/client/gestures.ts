import type { Point } from '../shared/setup.js';
import type { Gesture } from '../shared/view.js';

/** A press that strays less than this many pixels is a tap. */
const TAP_SLOP = 4;

/** The direction of each arrow key. */
export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What to do about an element's gestures. Points are in its CSS pixels. */
export interface GestureHandlers {
  onGesture(gesture: Gesture): void;
  onTap?(at: Point): void;
  /** Takes the wheel for zooming, away from the page's scrolling. */
  wheel?: boolean;
}

function midpoint(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** The zoom and turn about `pivot` that take `from` to `to`. */
function swing(pivot: Point, from: Point, to: Point): { zoom: number; turn: number } {
  const bearing = ([x, y]: Point) => (Math.atan2(pivot[1] - y, x - pivot[0]) * 180) / Math.PI;
  return { zoom: (distance(pivot, to) || 1) / (distance(pivot, from) || 1), turn: bearing(to) - bearing(from) };
}

/**
 * Turns pointer input into gestures: a drag pans, a drag with Shift turns, two fingers pinch and twist, and the wheel
 * zooms. Returns the function that stops listening.
 */
export function trackGestures(element: HTMLElement, { onGesture, onTap, wheel }: GestureHandlers): () => void {
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => element.addEventListener(type, listener, { signal: listening.signal, passive: false });
  const pointers = new Map<number, Point>();
  let tapping = false;

  function locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, locate(event));
    tapping = pointers.size === 1;
  });

  on('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    const to = locate(event);
    if (!from || (tapping && distance(from, to) < TAP_SLOP)) return;
    tapping = false;
    pointers.set(event.pointerId, to);

    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const middle: Point = [element.clientWidth / 2, element.clientHeight / 2];
    if (other) onGesture({ from: midpoint(other, from), to: midpoint(other, to), ...swing(other, from, to) });
    else if (event.shiftKey) onGesture({ from: middle, to: middle, turn: swing(middle, from, to).turn });
    else onGesture({ from, to });
  });

  on('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && tapping) onTap?.(locate(event));
  });
  on('pointercancel', (event) => pointers.delete(event.pointerId));

  if (wheel) {
    on('wheel', (event) => {
      event.preventDefault();
      // Some browsers count lines, and a touchpad's pinch comes as small steps with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 5 : 1);
      onGesture({ from: locate(event), to: locate(event), zoom: 2 ** (-pixels / 400) });
    });
  }
  return () => listening.abort();
}
