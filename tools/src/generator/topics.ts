import { FETCHES, type FetchName, type FormatInfo } from '@subtexel/core';

/** What a family of random cases concentrates on. Whatever it leaves open is drawn freely. */
export interface Topic {
  readonly fetches?: readonly FetchName[];
  readonly formats?: (format: FormatInfo) => boolean;
  /** Texels and border colours include NaN, infinities, denormals and zeros of both signs. */
  readonly specialTexels?: boolean;
  /** Cube directions and gradients include zero, infinite and NaN components. */
  readonly specialDirections?: boolean;
  /** One axis is long enough to change the precision of coordinates. */
  readonly large?: boolean;
  /** The texture is as large as a picture or a volume, may hold such data, and is often walked as a warp walks it. */
  readonly realistic?: boolean;
  readonly anisotropic?: boolean;
  readonly view?: boolean;
  /** The texture has the shape of another fetch of the same family. */
  readonly crossed?: boolean;
}

/** Every fetch function. */
export const FETCH_NAMES = Object.keys(FETCHES) as FetchName[];

const named = (pattern: RegExp) => FETCH_NAMES.filter((name) => pattern.test(name));

/** Whether the format has so few bytes per texel that a very wide texture stays small. */
const isThin = ({ elementBytes, blockSize }: FormatInfo) => elementBytes <= 2 * blockSize;

const defineTopics = <Name extends string>(topics: Record<Name, Topic>) => topics;

/** The generator's topics. A case's name starts with its topic. */
export const TOPICS = defineTopics({
  general: {},
  filtering: { fetches: named(/D$|Layered$/), formats: ({ family }) => family === 'plain' },
  'special-texels': { formats: ({ component }) => component[0] === 'f', specialTexels: true },
  'block-formats': { fetches: named(/2D|3D|Cube/), formats: ({ family }) => family === 'compressed' },
  'linear-memory': { fetches: ['tex1Dfetch'], specialTexels: true },
  gathers: { fetches: ['tex2Dgather'], specialTexels: true },
  large: { fetches: named(/D(?!fetch)/), formats: isThin, large: true },
  anisotropy: { fetches: named(/Grad/), anisotropic: true },
  directions: { fetches: named(/Cube/), specialDirections: true },
  'crossed-shapes': { fetches: named(/[12]D(?!fetch)|Cube/), crossed: true },
  views: { fetches: named(/D(?!fetch)|Cube/), formats: ({ family }) => family !== 'compressed', view: true },
  'large-views': {
    fetches: named(/D(?!fetch)/),
    formats: (format) => isThin(format) && !format.codec,
    large: true,
    view: true,
  },
  pictures: { fetches: named(/[23]D$|2DL|Cubemap$/), formats: ({ family }) => family === 'plain', realistic: true },
  'float-pictures': { fetches: ['tex2D', 'tex3D'], formats: ({ component }) => component === 'f32', realistic: true },
  'picture-gradients': { fetches: named(/([23]D|Cubemap)Grad/), realistic: true },
  'picture-anisotropy': { fetches: ['tex2DGrad'], realistic: true, anisotropic: true },
});

/** The name of a topic. */
export type TopicName = keyof typeof TOPICS;
