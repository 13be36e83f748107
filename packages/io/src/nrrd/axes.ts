import type { Context, Layout } from '../options.js';
import { MAX_CHANNELS } from '../texels/axes.js';
import type { FileTexture } from '../texels/raster.js';
import { spacingOf } from '../texels/series.js';
import type { NrrdHeader } from './header.js';

/** The kinds of axis that are not the components of one value. */
const GRID_KINDS = new Set(['domain', 'space', 'time', '???', 'none', 'stub']);

const kindsOf = ({ fields }: NrrdHeader) => fields.get('kinds')?.toLowerCase().split(/\s+/);
const directionsOf = ({ fields }: NrrdHeader) => fields.get('spacedirections')?.match(/none|\([^()]*\)/g);

/** Which of `axes` holds channels, or -1. */
function channelAxisOf(header: NrrdHeader, sizes: number[], axes: number[], layout: Layout | undefined): number {
  const short = (axis: number) => axes.length > 1 && sizes[axis] <= MAX_CHANNELS;
  if (layout && layout !== 'image' && axes.length <= 3) return -1;
  const [kinds, directions] = [kindsOf(header), directionsOf(header)];
  const declared = axes.find((axis) => {
    return short(axis) && (kinds ? !GRID_KINDS.has(kinds[axis] ?? 'none') : directions?.[axis] === 'none');
  });
  const axesOver = axes.length > (layout === 'image' ? 2 : 3);
  return declared ?? (axesOver ? [axes[0], axes[axes.length - 1]].find(short) : undefined) ?? -1;
}

/** The axis that counts frames, or -1. Unless a frame is asked for, only an array too large for a texture has one. */
function frameAxisOf(header: NrrdHeader, sizes: number[], { frame, layout }: Context): number {
  const axes = [...sizes.keys()];
  const [kinds = [], directions] = [kindsOf(header), directionsOf(header)];
  const time = axes.find((axis) => kinds[axis] === 'time');
  const channelAxis = channelAxisOf(header, sizes, axes, layout);
  const grid = axes.filter((axis) => axis !== channelAxis);
  // A short axis of space or time is taken for channels only if there is no other way to read the array.
  const guessed = axes.length > 3 && ['domain', 'space', 'time'].includes(kinds[channelAxis]);
  const overfull = guessed || grid.slice(3).some((axis) => sizes[axis] > 1);
  if (frame === undefined && !overfull) return -1;
  // 3D Slicer marks the frames of a sequence as a list.
  const list = axes.findLast((axis) => kinds[axis] === 'list');
  const declared = time ?? list ?? grid.findLast((axis) => directions?.[axis] === 'none');
  return (
    declared ?? (frame !== undefined && (grid.length > 3 || (axes.length > 3 && !kinds.length)) ? axes.length - 1 : -1)
  );
}

/** What each axis of an array stands for. An axis that the array lacks is -1. */
export function axesOf(header: NrrdHeader, sizes: number[], context: Context) {
  const frameAxis = frameAxisOf(header, sizes, context);
  const others = [...sizes.keys()].filter((axis) => axis !== frameAxis);
  const channelAxis = channelAxisOf(header, sizes, others, context.layout);
  return { frameAxis, channelAxis, gridAxes: others.filter((axis) => axis !== channelAxis) };
}

/** The spacing along the grid's axes: the lengths of their `space directions`, or else their `spacings`. */
export function gridSpacing(header: NrrdHeader, gridAxes: number[]): Pick<FileTexture, 'spacing'> {
  const { fields } = header;
  const directions = directionsOf(header);
  const spacings = fields.get('spacings')?.split(/\s+/);
  const lengths = gridAxes.map((axis) => {
    const vector = directions?.[axis]?.slice(1, -1).split(',', 4) ?? [spacings?.[axis]];
    return Math.hypot(...vector.map(Number));
  });
  const units = fields.get(directions ? 'spaceunits' : 'units')?.match(/"[^"]*"/g);
  return spacingOf(lengths, units?.[directions ? 0 : gridAxes[0]]?.slice(1, -1));
}
