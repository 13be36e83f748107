// The sentences of `explain`. They only put numbers from the scalar path into words.
import type { Signature } from '../signature.js';
import type { ExplainedAxis, ExplainedStep, Explanation } from './explanation.js';

type Settings = Explanation['settings'];

const FACES = ['+x', '−x', '+y', '−y', '+z', '−z'];

/** Enough digits to tell any two float32 apart by eye, without float64's tail. */
const brief = (value: number) => String(Number(value.toPrecision(8)));

/** Which face a direction picks. */
export function describeFace(face: number): ExplainedStep {
  return { name: 'face', text: `the largest component picks face ${face} (${FACES[face]})` };
}

/** Which layer an index picks. */
export function describeLayer(asked: number, layer: number, { layers }: Settings): ExplainedStep {
  const text =
    asked === layer ? `layer ${layer} of ${layers}` : `layer ${asked} does not exist, so the last one, ${layer}`;
  return { name: 'layer', text };
}

/** Which levels a fetch reads. Both numbers are in 256ths. */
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

/** How stretched a footprint is. `stretch` is log2 of the ratio, in 256ths. */
export function describeAnisotropy(log2Anisotropy: number): ExplainedStep {
  const ratio = (2 ** (log2Anisotropy / 256)).toFixed(2);
  return { name: 'anisotropy', text: `the footprint is ${ratio} times as long as wide, so the taps fetchFlags a line` };
}

/** How a coordinate became indices. */
export function describeAxis(step: ExplainedAxis, settings: Settings, { args, axes }: Signature): ExplainedStep {
  const { axis, level, size, coordinate, texelSpace, index, fraction } = step;
  const blends = settings.linear || args.includes('comp');
  const parts = [
    axis === 'y' && axes === 1 ? `a 1D fetch takes y = ${coordinate}` : `${axis} = ${brief(coordinate)}`,
    settings.normalizedCoords ? ` × ${size} = ${brief(texelSpace)} texels` : '',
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
