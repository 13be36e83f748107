import { ADDRESS_MODES, FETCHES, type FetchName, FILTER_MODES, READ_MODES } from '@subtexel/core';
import { quote } from '@subtexel/core/internal';
import { BLANK_DRAFT, type Draft, PROGRAM_NAMES, type ProgramName } from './code.js';
import { describeLimit, type Limit, LIMITS, parseNumber } from './limits.js';
import { MISTAKE_NAMES, type MistakeName } from './mistakes.js';
import { packText, unpackText } from './packed-text.js';
import {
  BLANK_SETUP,
  BUILT_IN_NAMES,
  CHANNEL_TYPES,
  COLOURINGS,
  QUANTITIES,
  RESOURCES,
  sameValue,
  type Setup,
  shortName,
} from './setup.js';

/** Raise this only to change what an existing field means, and keep reading every earlier version. */
const LINK_VERSION = 1;

/** The playground's pages. */
export const PAGES = ['explore', 'code', 'mistakes', 'fluid', 'volume'] as const;

/** Where the user is, apart from the set-up. */
export interface Place {
  page: (typeof PAGES)[number];
  mistake: MistakeName;
  program: ProgramName;
}

/** All that a link holds. */
export type Link = Place & Setup & Draft;

/** Frozen, as `BLANK_SETUP` is. */
export const BLANK_PLACE: Place = { page: 'explore', mistake: 'string-symbol', program: 'whirlpool' };
const BLANK_LINK: Link = { ...BLANK_PLACE, ...BLANK_SETUP, ...BLANK_DRAFT };

/** A link that cannot be opened. Its message quotes the link, so it must be shown as text. */
export class LinkError extends Error {}

interface Codec<T> {
  /** Completes "must be". */
  expected: string;
  write(value: T): string;
  read(text: string): T | undefined;
}

function choice<T extends string>(values: readonly T[]): Codec<T> {
  return {
    expected: `one of ${values.map(shortName).join(', ')}`,
    write: shortName,
    read: (text) => values.find((value) => shortName(value) === text),
  };
}

function number(limit: Limit): Codec<number> {
  return { expected: describeLimit(limit), write: String, read: (text) => parseNumber(text, limit) };
}

function tuple<T extends readonly unknown[]>(length: T['length'], item: Codec<T[number]>): Codec<T> {
  return {
    expected: `${length} values, each ${item.expected}`,
    write: (values) => values.map(item.write).join(','),
    read(text) {
      const values: readonly unknown[] = text.split(',').map(item.read);
      return values.length === length && !values.includes(undefined) ? (values as T) : undefined;
    },
  };
}

const flag: Codec<boolean> = {
  expected: '0 or 1',
  write: (value) => (value ? '1' : '0'),
  read: (text) => (text === '0' || text === '1' ? text === '1' : undefined),
};

const FIELDS: { [Field in keyof Link]: Codec<Link[Field]> } = {
  page: choice(PAGES),
  mistake: choice(MISTAKE_NAMES),
  program: choice(PROGRAM_NAMES),
  args: { expected: 'text', write: String, read: String },
  source: {
    expected: 'a whole packed program of at most 1 MiB; the link may have been cut short',
    write: (text = '') => packText(text),
    read: unpackText,
  },
  texture: choice(BUILT_IN_NAMES),
  file: { expected: 'a file name', write: String, read: String },
  frame: number(LIMITS.frame),
  channelType: choice(CHANNEL_TYPES),
  resource: choice(RESOURCES),
  fetch: choice(Object.keys(FETCHES) as FetchName[]),
  addressMode: tuple(3, choice(ADDRESS_MODES)),
  filterMode: choice(FILTER_MODES),
  readMode: choice(READ_MODES),
  sRGB: flag,
  borderColor: tuple(4, number(LIMITS.float)),
  normalizedCoords: flag,
  maxAnisotropy: number(LIMITS.anisotropy),
  mipmapFilterMode: choice(FILTER_MODES),
  mipmapLevelBias: number(LIMITS.float),
  minMipmapLevelClamp: number(LIMITS.float),
  maxMipmapLevelClamp: number(LIMITS.float),
  disableTrilinearOptimization: flag,
  seamlessCubemap: flag,
  slice: number(LIMITS.position),
  face: number(LIMITS.face),
  layer: number(LIMITS.layer),
  level: number(LIMITS.float),
  comp: number(LIMITS.comp),
  dPdx: tuple(2, number(LIMITS.position)),
  dPdy: tuple(2, number(LIMITS.position)),
  centre: tuple(2, number(LIMITS.position)),
  span: number(LIMITS.span),
  angle: number(LIMITS.angle),
  probe: tuple(2, number(LIMITS.position)),
  quantity: choice(QUANTITIES),
  colouring: choice(COLOURINGS),
  range: tuple(2, number(LIMITS.float)),
};

function writeField<Field extends keyof Link>(link: Link, field: Field): string {
  return `${field}=${encodeURIComponent(FIELDS[field].write(link[field])).replaceAll('%2C', ',')}`;
}

function readField(field: string, text: string): unknown {
  if (!Object.hasOwn(FIELDS, field)) throw new LinkError(`It has an unknown setting, ${quote(field)}.`);
  const codec = FIELDS[field as keyof Link];
  const value = codec.read(text);
  if (value === undefined) throw new LinkError(`Its ${field} is ${quote(text)}, but must be ${codec.expected}.`);
  return value;
}

/** The URL fragment, `#` included, that holds these settings. Those that are left out are blank. */
export function writeLink(settings: Partial<Link>): string {
  const link = { ...BLANK_LINK, ...settings };
  const changed = (Object.keys(FIELDS) as (keyof Link)[]).filter((field) => !sameValue(link[field], BLANK_LINK[field]));
  return [`#v=${LINK_VERSION}`, ...changed.map((field) => writeField(link, field))].join('&');
}

/** The settings that a URL fragment holds. Throws `LinkError` unless all of it makes sense. */
export function readLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const version = fields.get('v');
  if (version === null) throw new LinkError('It has no format version.');
  if (version !== String(LINK_VERSION)) {
    throw new LinkError(`Its format version is ${quote(version)}, and this playground reads version ${LINK_VERSION}.`);
  }
  fields.delete('v');
  return { ...BLANK_LINK, ...Object.fromEntries([...fields].map(([field, text]) => [field, readField(field, text)])) };
}
