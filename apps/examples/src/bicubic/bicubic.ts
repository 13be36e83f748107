import type { Runtime, Texture } from 'subtexel';

interface Tap {
  positions: Float32Array;
  weights: Float64Array;
}

/**
 * A cubic B-spline blends four texels along an axis. Its weights are positive, so a linear fetch from the right spot
 * between two texels blends both at once, and two fetches replace four (Sigg and Hadwiger, GPU Gems 2, chapter 20).
 */
function linearTaps(coordinates: Float32Array): [Tap, Tap] {
  const newTap = () => ({
    positions: new Float32Array(coordinates.length),
    weights: new Float64Array(coordinates.length),
  });
  const [low, high] = [newTap(), newTap()];
  coordinates.forEach((coordinate, i) => {
    const texel = Math.floor(coordinate - 0.5);
    const a = coordinate - 0.5 - texel;
    const [first, second, fourth] = [(1 - a) ** 3 / 6, (3 * a ** 3 - 6 * a ** 2 + 4) / 6, a ** 3 / 6];
    low.weights[i] = first + second;
    high.weights[i] = 1 - low.weights[i];
    low.positions[i] = texel - 0.5 + second / low.weights[i];
    high.positions[i] = texel + 1.5 + fourth / high.weights[i];
  });
  return [low, high];
}

/** Bicubic filtering from four bilinear fetches, not sixteen texel reads. `tex` is linear and unnormalised. */
export function sampleBicubic(cuda: Runtime, tex: Texture<'float', 1>, x: Float32Array, y: Float32Array): Float64Array {
  const sums = new Float64Array(x.length);
  const columns = linearTaps(x);
  for (const row of linearTaps(y)) {
    for (const column of columns) {
      const values = cuda.sample(tex, 'tex2D', { x: column.positions, y: row.positions });
      for (let i = 0; i < sums.length; i++) sums[i] += row.weights[i] * column.weights[i] * values[i];
    }
  }
  return sums;
}
