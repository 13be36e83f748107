import { rescaleOf, spacingOf } from '../texels/series.js';
import type { FileTexture } from '../texels/raster.js';
import type { Directory } from './directories.js';

/** How a microscope's pages make up channels, slices and frames, as the first page's description tells. */
export interface Stack extends Pick<FileTexture, 'spacing' | 'rescale'> {
  channels: number;
  slices: number;
  frames: number;
  /** The index of the page that holds a plane, or `undefined` if another file does. */
  pageOf(channel: number, slice: number, frame: number): number | undefined;
  /** Whether planes may follow the first with no directory of their own. */
  contiguous?: boolean;
  /** How many more images the file holds, such as other positions of the stage. */
  otherImages?: number;
}

const sizeOf = (text: string | undefined) => (/^[1-9]\d*$/.test(text ?? '') ? Number(text) : 1);

/** ImageJ writes lines of `key=value`, and always stores channels fastest, then slices, then frames. */
function imageJStack(description: string, directory: Directory, pages: number): Stack {
  const field = (key: string) => new RegExp(`^${key}=(.*)`, 'm').exec(description)?.[1].trim();
  const [channels, frames] = [sizeOf(field('channels')), sizeOf(field('frames'))];
  const images = field('images') ? sizeOf(field('images')) : pages;
  const slices = field('slices') ? sizeOf(field('slices')) : Math.ceil(images / channels / frames);
  const unit = field('unit')?.replace(/^(micron|um|\\u00B5m)$/i, 'µm');
  const lengths = [1 / directory.ratio('XResolution'), 1 / directory.ratio('YResolution')];
  return {
    channels,
    slices,
    frames,
    pageOf: (channel, slice, frame) => channel + channels * (slice + slices * frame),
    contiguous: true,
    ...(unit && spacingOf([...lengths, slices > 1 ? Math.abs(Number(field('spacing') ?? 1)) : NaN], unit)),
    // Calibration function 0 is a straight line. ImageJ stores signed 16-bit data that way.
    ...(field('cf') === '0' && rescaleOf(Number(field('c1')), Number(field('c0')))),
  };
}

/** The text that follows each opening of an XML element, whatever its namespace. */
const elementsOf = (xml: string, name: string) => xml.split(new RegExp(`<(?:\\w{1,32}:)?${name}(?=[\\s/>])`)).slice(1);

function attribute(element: string, name: string): string | undefined {
  const match = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`).exec(element.split('>', 1)[0]);
  return match?.[1] ?? match?.[2];
}

/** OME-XML gives the order of the axes, and `TiffData` elements may put runs of planes on any page. */
function omeStack(xml: string, directory: Directory, pages: number): Stack | undefined {
  const [pixels, ...others] = elementsOf(xml, 'Pixels');
  if (!pixels) return undefined;
  const sizes: Record<string, number> = {
    // SizeC counts the samples of an RGB page as three.
    C: Math.ceil(sizeOf(attribute(pixels, 'SizeC')) / (directory.value('SamplesPerPixel', 1) || 1)),
    Z: sizeOf(attribute(pixels, 'SizeZ')),
    T: sizeOf(attribute(pixels, 'SizeT')),
  };
  const order = /^XY([CZT]{3})$/.exec(attribute(pixels, 'DimensionOrder') ?? '')?.[1] ?? 'CZT';
  const planeOf = (at: Record<string, number>) =>
    [...order].reduceRight((plane, axis) => plane * sizes[axis] + at[axis], 0);

  const ownUuid = attribute(elementsOf(xml, 'OME')[0], 'UUID');
  const runs = elementsOf(pixels, 'TiffData');
  const pageOfPlane = new Map<number, number>();
  for (const run of runs) {
    const uuid = /UUID[^<>]{0,4096}>\s*([^<\s]+)/.exec(run)?.[1];
    if (ownUuid && uuid && uuid !== ownUuid) continue;
    const number = (name: string, fallback = 0) => Number(attribute(run, name) ?? fallback);
    const first = planeOf({ C: number('FirstC'), Z: number('FirstZ'), T: number('FirstT') });
    const page = number('IFD');
    const count = number('PlaneCount', number('NumPlanes', attribute(run, 'IFD') ? 1 : pages));
    for (let index = 0; index < count && pageOfPlane.size < pages && !pageOfPlane.has(first + index); index++) {
      pageOfPlane.set(first + index, page + index);
    }
  }

  const [unit, ...units] = [...'XYZ'].map((axis) =>
    (attribute(pixels, `PhysicalSize${axis}Unit`) ?? 'µm').replace(/&#(181|xb5);/i, 'µ'),
  );
  const lengths = [...'XYZ'].map((axis, index) => {
    const length = Number(attribute(pixels, `PhysicalSize${axis}`));
    const own = [unit, ...units][index];
    return own === unit ? length : (length * NANOMETRES[own]) / NANOMETRES[unit];
  });
  return {
    channels: sizes.C,
    slices: sizes.Z,
    frames: sizes.T,
    pageOf: (C, Z, T) => (runs.length ? pageOfPlane.get(planeOf({ C, Z, T })) : planeOf({ C, Z, T })),
    otherImages: others.length,
    ...spacingOf(lengths, unit),
  };
}

const NANOMETRES: Record<string, number> = { nm: 1, µm: 1e3, mm: 1e6, cm: 1e7, m: 1e9 };

/** The stack that an ImageJ or OME description declares, in a file of so many pages. */
export function stackOf(directory: Directory, pages: number): Stack | undefined {
  const description = directory.text('ImageDescription');
  if (/^(ImageJ|SCIFIO)=/.test(description)) return imageJStack(description, directory, pages);
  return elementsOf(description, 'OME').length ? omeStack(description, directory, pages) : undefined;
}
