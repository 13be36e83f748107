import { expect, test } from 'vitest';
import { ramp, setUp } from '../runtime/support.js';

const LINEAR = { filterMode: 'cudaFilterModeLinear' };
const textOf = ({ steps }, name) => steps.find((step) => step.name === name)?.text;

test('explain says where texel centres lie, and how a result of 16 bits is rounded', async () => {
  const { cuda } = await setUp();
  const explain = (type, texels, texDesc) => {
    const tex = cuda.createTexture(
      { desc: cuda.cudaCreateChannelDesc(type), extent: { width: 2 }, levels: [texels] },
      texDesc,
    );
    return cuda.explain(tex, 'tex1D', 0.8);
  };
  const normalized = { ...LINEAR, readMode: 'cudaReadModeNormalizedFloat' };
  const floats = explain('float', ramp(2), LINEAR);
  expect([textOf(floats, 'centres'), textOf(floats, 'rounding')]).toEqual([
    expect.stringContaining('i + ½'),
    undefined,
  ]);

  for (const [type, texels, steps] of [
    ['ushort', Uint16Array.of(0, 1), 65535],
    ['uchar', Uint8Array.of(0, 1), 65535],
    ['short', Int16Array.of(0, 5), 32767],
  ]) {
    const explanation = explain(type, texels, normalized);
    expect(textOf(explanation, 'rounding')).toContain(`a multiple of 1/${steps}`);
    expect(explanation.result).toBe(Math.fround(Math.round(explanation.result * steps) / steps));
  }
  expect(textOf(explain('half', new Uint16Array(2), LINEAR), 'rounding')).toContain('half precision');
  expect(textOf(explain('half', new Uint16Array(2), {}), 'rounding')).toBeUndefined();
});

test('each anisotropic probe has its own position, which gives its texels', async () => {
  const { cuda, float } = await setUp();
  const image = { desc: float, extent: { width: 16, height: 16 }, levels: [ramp(256), ramp(64)] };
  const tex = cuda.createTexture(image, {
    ...LINEAR,
    normalizedCoords: true,
    maxAnisotropy: 8,
    maxMipmapLevelClamp: 1,
  });
  const { axes, steps } = cuda.explain(tex, 'tex2DGrad', 0.5, 0.5, { x: 0.25, y: 0 }, { x: 0, y: 1 / 16 });
  const probes = axes.filter(({ axis, level }) => axis === 'x' && level === 0);
  expect(new Set(probes.map(({ texelSpace }) => texelSpace)).size).toBeGreaterThan(2);
  probes.forEach(({ probe, texelSpace, index, fraction }, count) => {
    expect([probe, texelSpace]).toEqual([count, index + fraction / 256 + 0.5]);
    expect(steps.map(({ text }) => text)).toContainEqual(
      expect.stringContaining(`probe ${count}: x = 0.5 moves to ${texelSpace} texels`),
    );
  });
});
