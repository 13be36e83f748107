import { clamp, LIMITS } from './limits.js';
import type { Point, View } from './setup.js';
import type { Shape } from './shape.js';

/** One output of an affine map of the plane: `row[0] · x + row[1] · y + row[2]`. */
export type Row = readonly [number, number, number];

/** An affine map from the plane to the plane. */
export type Affine = readonly [Row, Row];

/** The size of a picture in pixels. */
export interface Size {
  width: number;
  height: number;
}

/** The value of one row at a point. */
export function evaluate([a, b, c]: Row, [x, y]: Point): number {
  return a * x + b * y + c;
}

/** Where a map takes a point. */
export function transform(map: Affine, point: Point): Point {
  return [evaluate(map[0], point), evaluate(map[1], point)];
}

/** The row that applies `first`, then `row`. */
export function chain([a, b, c]: Row, [x, y]: Affine): Row {
  return [a * x[0] + b * y[0], a * x[1] + b * y[1], a * x[2] + b * y[2] + c];
}

/** How many pixels one texel covers. */
export function pixelsPerTexel(view: View, { width, height }: Size): number {
  return Math.min(width, height) / view.span;
}

/** Turns by `degrees` and scales about `from`, then moves `from` to `to`. With y down, positive is clockwise. */
function similarity(degrees: number, scale: number, from: Point, to: Point): Affine {
  const cos = scale * Math.cos((degrees * Math.PI) / 180);
  const sin = scale * Math.sin((degrees * Math.PI) / 180);
  return [
    [cos, -sin, to[0] - cos * from[0] + sin * from[1]],
    [sin, cos, to[1] - sin * from[0] - cos * from[1]],
  ];
}

/** From a picture's pixels to texels. */
export function pixelToTexel(view: View, size: Size): Affine {
  return similarity(view.angle, 1 / pixelsPerTexel(view, size), [size.width / 2, size.height / 2], view.centre);
}

/** From texels to a picture's pixels. */
export function texelToPixel(view: View, size: Size): Affine {
  return similarity(-view.angle, pixelsPerTexel(view, size), view.centre, [size.width / 2, size.height / 2]);
}

/** The smallest upright box of texel space that holds the whole picture, as its least and greatest corner. */
export function visibleBox(view: View, size: Size): [Point, Point] {
  const [x, y] = pixelToTexel(view, size).map(([a, b]) => (Math.abs(a) * size.width + Math.abs(b) * size.height) / 2);
  const [centreX, centreY] = view.centre;
  return [
    [centreX - x, centreY - y],
    [centreX + x, centreY + y],
  ];
}

/** The upright view of the whole texture and a little of what lies past its edges. */
export function fitView({ width, height }: Shape): View {
  return { centre: [width / 2, height / 2], span: 1.25 * Math.max(width, height), angle: 0 };
}

/** A point with no more decimals than a view of this span can show, which keeps readouts and links short. */
export function tidyPoint(point: Point, span: number, digits: number): Point {
  const decimals = clamp(digits - Math.round(Math.log10(span)), 1, 12);
  const tidy = (value: number) => Number(clamp(value, LIMITS.position.min, LIMITS.position.max).toFixed(decimals));
  return [tidy(point[0]), tidy(point[1])];
}

/** A pan, zoom and turn in one: the texel under pixel `from` ends up under pixel `to`. */
export interface Gesture {
  from: Point;
  to: Point;
  zoom?: number;
  /** Degrees, anticlockwise. */
  turn?: number;
}

/** The view after a gesture on a picture of this size. */
export function applyGesture(view: View, size: Size, { from, to, zoom = 1, turn = 0 }: Gesture): View {
  const span = clamp(Number((view.span / zoom).toPrecision(5)), LIMITS.span.min, LIMITS.span.max);
  const turned = view.angle + turn;
  const angle = Number((turned - 360 * Math.round(turned / 360)).toFixed(2));
  const held = transform(pixelToTexel(view, size), from);
  const offset = transform(pixelToTexel({ centre: [0, 0], span, angle }, size), to);
  return { centre: tidyPoint([held[0] - offset[0], held[1] - offset[1]], span, 5), span, angle };
}
