import { roundedText } from '../../shared/numbers.js';
import type { Point } from '../../shared/setup.js';
import { isRow, levelSize } from '../../shared/shape.js';
import { pixelsPerTexel, type Size, texelToPixel, transform, visibleBox } from '../../shared/view.js';
import { frame, inspection } from '../state/explore.js';
import { setup, shape } from '../state/store.js';
import { type TapMark, tapMarks } from '../tap-marks.js';
import { ticks } from '../ticks.js';

/** How many pixels wide a texel must be to get its grid lines, its centre, and the weight of a tap. */
const GRID_PIXELS = 14;
const CENTRE_PIXELS = 24;
const WEIGHT_PIXELS = 30;
/** A narrower tap has no room for both its value and its weight, and shows the weight. */
const VALUE_AND_WEIGHT_PIXELS = 52;
/** The radius of the probe's marker with its outline, in pixels. */
const PROBE_RADIUS = 9;

type ToPixel = (point: Point) => Point;

function pathThrough(points: Point[], toPixel: ToPixel): string {
  return `M${points.map((point) => toPixel(point).map((value) => value.toFixed(1))).join('L')}`;
}

/** The texture's edge and, when close, the texels of one level and their centres. */
function Grid({ size, level, toPixel }: { size: Size; level: number; toPixel: ToPixel }) {
  const { width, height, kind } = shape.value;
  const row = isRow(shape.value);
  const texels = levelSize(shape.value, level);
  const [stepX, stepY] = [width / texels.width, height / texels.height];
  const pixels = Math.min(stepX, row ? stepX : stepY) * pixelsPerTexel(setup.value, size);

  const [[left, top], [right, bottom]] = visibleBox(setup.value, size);
  // What of the texture is on screen. Clipping here keeps far corners out of the path.
  const inside = [
    Math.max(left, 0),
    Math.min(right, width),
    ...(row ? [top, bottom] : [Math.max(top, 0), Math.min(bottom, height)]),
  ];
  // Past a cube face's edge lie other faces, seen at a slant, so the grid stops there.
  const lined = kind === 'cubemap' ? inside : [left, right, top, bottom];

  const lines = ([x0, x1, y0, y1]: number[], acrossStep: number, downStep: number) =>
    x0 > x1 || y0 > y1
      ? ''
      : [
          ...ticks(x0, x1, acrossStep).map((x) =>
            pathThrough(
              [
                [x, y0],
                [x, y1],
              ],
              toPixel,
            ),
          ),
          ...(row ? [] : ticks(y0, y1, downStep)).map((y) =>
            pathThrough(
              [
                [x0, y],
                [x1, y],
              ],
              toPixel,
            ),
          ),
        ].join('');
  const centres = ([x0, x1, y0, y1]: number[]) =>
    (row ? [0.5] : ticks(y0, y1, stepY, 0.5))
      .flatMap((y) => ticks(x0, x1, stepX, 0.5).map((x) => `${pathThrough([[x, y]], toPixel)}h0`))
      .join('');

  return (
    <>
      <g class="marks">
        {pixels >= GRID_PIXELS && <path class="grid" d={lines(lined, stepX, stepY)} />}
        {pixels >= CENTRE_PIXELS && <path class="centres halo" d={centres(lined)} />}
        {pixels >= CENTRE_PIXELS && <path class="centres" d={centres(lined)} />}
      </g>
      <path class="edge halo" d={lines(inside, width, height)} />
      <path class="edge" d={lines(inside, width, height)} />
    </>
  );
}

function weightText(weights: number[], room: number): string {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (weights.length === 2 && room > 64) return weights.map((weight) => roundedText(weight, 3)).join('+');
  return `${roundedText(total, 3)}${room > 96 ? '/256' : ''}`;
}

function Weight({ mark: { corners, weights, coarse }, toPixel }: { mark: TapMark; toPixel: ToPixel }) {
  const [first, , opposite] = corners.map(toPixel);
  const side = Math.hypot(opposite[0] - first[0], opposite[1] - first[1]) / Math.SQRT2;
  if (side < WEIGHT_PIXELS) return null;
  const text = weightText(weights, coarse ? side / 2 : side);
  const width = 12 + 7.5 * text.length;
  const scale = Math.min(1, 0.4 + side / 90, (0.8 * side) / width);
  const [halfWidth, halfHeight] = [(scale * width) / 2, scale * 10];

  // A fine tap's weight sits above its centre. A coarse tap's centre is a corner of the fine ones, and so is free.
  // To keep clear of the probe a weight may move, but only within the circle that its texel holds at any angle.
  const [centreX, centreY] = [(first[0] + opposite[0]) / 2, (first[1] + opposite[1]) / 2];
  const room = Math.max(0, Math.min(Math.sqrt((side / 2) ** 2 - (halfWidth - halfHeight) ** 2) - halfHeight, 40));
  const [probeX, probeY] = toPixel(setup.value.probe);
  const places = [coarse ? 0 : -Math.min(20, side / 4, room), -room, room].map((down) => centreY + down);
  const clearance = (y: number) => Math.max(Math.abs(centreX - probeX) - halfWidth, Math.abs(y - probeY) - halfHeight);
  const y = places.find((at) => clearance(at) >= PROBE_RADIUS) ?? places.sort((a, b) => clearance(b) - clearance(a))[0];
  return (
    <g class={coarse ? 'weight coarse' : 'weight'} transform={`translate(${centreX} ${y}) scale(${scale})`}>
      <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
      <text>{text}</text>
    </g>
  );
}

/** What is drawn over the picture: the grid, the texels' values, the taps with their weights, and the probe. */
export function Overlay({ size }: { size: Size }) {
  const map = texelToPixel(setup.value, size);
  const toPixel = (point: Point) => transform(map, point);
  const shown = inspection.value;
  const marks = shown ? tapMarks(shown.explanation, shown.setup, shown.shape) : [];
  const [probeX, probeY] = toPixel(setup.value.probe);
  const side = pixelsPerTexel(setup.value, size);
  const roomy = side >= VALUE_AND_WEIGHT_PIXELS;
  const isTap = ([x, y]: Point) =>
    marks.some(({ corners: [[left, top]] }) => left + 0.5 === x && Math.abs(top + 0.5 - y) < 1);
  const labels = (frame.value?.labels ?? []).filter(({ at }) => roomy || side < WEIGHT_PIXELS || !isTap(at));
  return (
    <svg class="overlay" aria-hidden="true">
      <Grid size={size} level={shown?.explanation.taps[0]?.level ?? 0} toPixel={toPixel} />
      {marks.map(({ corners, coarse }) => (
        <g key={corners.join()} class={coarse ? 'tap coarse' : 'tap'}>
          <path class="halo" d={`${pathThrough(corners, toPixel)}Z`} />
          <path d={`${pathThrough(corners, toPixel)}Z`} />
        </g>
      ))}
      {labels.map(({ at, value }) => (
        <text
          key={at.join()}
          class={roomy ? 'texel-value' : 'texel-value small'}
          x={toPixel(at)[0]}
          y={toPixel(at)[1] + Math.min(15, side / 4)}
        >
          {roundedText(value, 3)}
        </text>
      ))}
      {marks.map((mark) => (
        <Weight key={mark.corners.join()} mark={mark} toPixel={toPixel} />
      ))}
      <g class="probe" transform={`translate(${probeX} ${probeY})`}>
        <circle class="halo" r={7} />
        <circle r={7} />
        <circle class="point" r={2} />
      </g>
    </svg>
  );
}
