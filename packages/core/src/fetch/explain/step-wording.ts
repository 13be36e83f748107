// The sentences of `explain`. They do no sampling arithmetic, and only word the numbers that the scalar reference
// reports.
import type { Signature } from '../signature.js';
import type { ExplainedAxis, ExplainedStep, Explanation } from './explanation.js';

type Settings = Explanation['settings'];

const FACES = ['+x', '−x', '+y', '−y', '+z', '−z'];

/** Prints 8 significant digits, which shows a float32 without the noise of its float64 expansion. */
const brief = (value: number) => String(Number(value.toPrecision(8)));

/** Describes the cube face that a direction selects. */
export function describeFace(face: number): ExplainedStep {
  return { name: 'face', text: `the largest component picks face ${face} (${FACES[face]})` };
}

/** Describes the layer that an index selects. */
export function describeLayer(asked: number, layer: number, { layers }: Settings): ExplainedStep {
  const text =
    asked === layer ? `layer ${layer} of ${layers}` : `layer ${asked} does not exist, so the last one, ${layer}`;
  return { name: 'layer', text };
}

/**
 * Describes the mip levels that a fetch reads. `wanted` and `chosen` are the level before and after the clamps and the
 * mip filter, in 256ths.
 */
export function describeLevel(wanted: number, chosen: number, { linearMips }: Settings): ExplainedStep {
  const fine = chosen >> 8;
  const coarseWeight = chosen & 255;
  const outcome = coarseWeight
    ? `${256 - coarseWeight}/256 of level ${fine} and ${coarseWeight}/256 of level ${fine + 1}`
    : `level ${fine}`;
  const filter = linearMips ? 'linear' : 'point';
  return {
    name: 'level',
    text: `level ${brief(wanted / 256)}, after the clamps and the ${filter} mip filter: ${outcome}`,
  };
}

/** Describes an anisotropic footprint. `log2Anisotropy` is log2 of its length over its width, in 256ths. */
export function describeAnisotropy(log2Anisotropy: number): ExplainedStep {
  const ratio = (2 ** (log2Anisotropy / 256)).toFixed(2);
  return {
    name: 'anisotropy',
    text: `the footprint is ${ratio} times as long as wide, so it is read by a line of probes`,
  };
}

/** Describes how one coordinate became texel indices and weights. */
export function describeAxis(step: ExplainedAxis, settings: Settings, { args, axes }: Signature): ExplainedStep {
  const { axis, level, size, coordinate, texelSpace, index, fraction, probe } = step;
  const blends = settings.linear || args.includes('comp');
  const parts = [
    probe === undefined ? '' : `probe ${probe}: `,
    axis === 'y' && axes === 1 ? `a 1D fetch takes y = ${coordinate}` : `${axis} = ${brief(coordinate)}`,
    probe !== undefined
      ? ` moves to ${brief(texelSpace)} texels`
      : settings.normalizedCoords
        ? ` × ${size} = ${brief(texelSpace)} texels`
        : '',
    settings.levels > 1 ? ` on level ${level}` : '',
    blends ? ` → ${256 - fraction}/256 of texel ${index}, ${fraction}/256 of texel ${index + 1}` : ` → texel ${index}`,
  ];
  const margin = blends ? 0.5 : 0;
  if (texelSpace < margin || texelSpace >= size - margin + (blends ? 1 / 512 : 0)) {
    const crosses = settings.shape === 'cubemap' && settings.seamless && blends;
    parts.push(` (past the edge: ${crosses ? 'the next face' : step.addressing})`);
  }
  return { name: axis, text: parts.join('') };
}

/** Says where a texel lies, which is why coordinates are half a texel from indices. */
export function describeCentres({ linear }: Settings, { args }: Signature): ExplainedStep {
  const rule =
    linear || args.includes('comp')
      ? 'so ½ is subtracted before the texels and their weights are chosen'
      : 'and a point fetch reads it from i up to i + 1';
  return { name: 'centres', text: `texel i has its centre at i + ½, ${rule}` };
}

/** Describes a fetch from linear memory. */
export function describeIndex(index: number, length: number): ExplainedStep {
  const outcome =
    index >= 0 && index < length ? `element ${index} of ${length}` : `${index} is outside the ${length} elements, so 0`;
  return {
    name: 'index',
    text: `${outcome}; linear memory ignores the filter, address modes and normalized coordinates`,
  };
}

/** Describes how a blend of texels is rounded, if that is coarser than float32. */
export function describeRounding({ component, normalized, srgb }: Settings): ExplainedStep[] {
  if (component === 'f32') return [];
  const steps = `16 bits, a multiple of 1/${component[0] === 's' ? 32767 : 65535}`;
  const precision =
    component === 'f16' || srgb ? 'half precision, 11 significant bits' : normalized ? steps : 'an integer';
  return [
    { name: 'rounding', text: `the weighted sum is rounded to ${precision}${srgb ? ', in the sRGB channels' : ''}` },
  ];
}
