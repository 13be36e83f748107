import { FETCHES } from '@subtexel/core';
import { beforeAll, expect, test } from 'vitest';
import { tapMarks } from '../src/client/tap-marks.js';
import { BUILT_INS, builtInInfo } from '../src/shared/built-ins/index.js';
import { builtInSetup } from '../src/shared/presets.js';
import { everyAxis } from '../src/shared/setup.js';
import { fetchesFor } from '../src/shared/shape.js';
import { applyGesture, pixelToTexel, texelToPixel, transform } from '../src/shared/view.js';
import { Device } from '../src/worker/device.js';
import { explainProbe } from '../src/worker/inspect.js';

let device;
beforeAll(async () => {
  device = await Device.create();
});

/** Each lit texel as [left, top, weight], and the taps behind them. */
function lightUp(texture, changes) {
  const scene = device.scene({ ...builtInSetup(texture), ...changes });
  const explanation = explainProbe(scene);
  const marks = tapMarks(explanation, scene.setup, scene.shape);
  return { marks: marks.map(({ corners, weights }) => [...corners[0], ...weights]), taps: explanation.taps };
}

test('every fetch function but tex1Dfetch has a built-in array made for it', () => {
  const served = Object.values(BUILT_INS).flatMap((builtIn) => fetchesFor(builtInInfo(builtIn, 'float').shape));
  expect(Object.keys(FETCHES).filter((name) => !served.includes(name))).toEqual(['tex1Dfetch']);
});

test('a gesture keeps the texel that was grabbed under the pointer', () => {
  const [view, size] = [
    { centre: [3, 4], span: 10, angle: 170 },
    { width: 800, height: 600 },
  ];
  const grabbed = transform(pixelToTexel(view, size), [100, 50]);
  const moved = applyGesture(view, size, { from: [100, 50], to: [420, 333], zoom: 2, turn: 25 });
  expect(moved).toMatchObject({ span: 5, angle: -165 });
  expect(transform(texelToPixel(moved, size), grabbed).map(Math.round)).toEqual([420, 333]);
});

test.each([
  ['cudaAddressModeWrap', -5],
  ['cudaAddressModeMirror', -6],
  ['cudaAddressModeBorder', -5],
])('%s: taps light up around the probe, however far past the edge it is', (mode, x) => {
  const { marks } = lightUp('numbers', { addressMode: everyAxis(mode), normalizedCoords: true, probe: [x + 0.75, 6] });
  expect(marks).toEqual([
    [x, 5, 96],
    [x + 1, 5, 32],
    [x, 6, 96],
    [x + 1, 6, 32],
  ]);
});

test('a seamless fetch at the edge of a face lights up texels of the next one, where the picture shows them', () => {
  const { marks, taps } = lightUp('cubemap', { face: 4, probe: [63.75, 32] });
  expect(taps.map(({ z }) => z)).toEqual([4, 0, 4, 0]);
  expect(marks).toEqual([
    [63, 31, 96],
    [64, 31, 32],
    [63, 32, 96],
    [64, 32, 32],
  ]);
});

test.each([0, 1, 2, 3, 4, 5])('the plane of face %i is laid out as the texture unit lays it out', (face) => {
  const { taps } = lightUp('cubemap', { face, filterMode: 'cudaFilterModePoint', probe: [10.5, 50.5] });
  expect(taps).toMatchObject([{ x: 10, y: 50, z: face }]);
});
