import { batch, computed, signal } from '@preact/signals';
import { BUILT_INS, builtInInfo } from '../../shared/built-ins/index.js';
import { builtInSetup } from '../../shared/presets.js';
import { BLANK_PLACE, type Place } from '../../shared/link.js';
import type { RawLayout } from '../../shared/messages.js';
import { everyAxis, type Setup } from '../../shared/setup.js';
import { placedShape, type TextureInfo } from '../../shared/shape.js';

/** The first thing a visitor sees: few enough texels to show their numbers, their taps and the wrap past the edge. */
export const WELCOME: Setup = {
  ...builtInSetup('numbers'),
  addressMode: everyAxis('cudaAddressModeWrap'),
  normalizedCoords: true,
  angle: 8,
};

/** The page on show. */
export const place = signal<Place>(BLANK_PLACE);

/** The Explore page's settings. */
export const setup = signal<Setup>(WELCOME);

/** The user's file, whose texels the worker holds. */
export interface OpenFile {
  name: string;
  info: TextureInfo;
  /** What it was read from, to read another frame. */
  files: File[];
  raw?: RawLayout;
  /** The frame that the worker holds, and how many the file has. */
  frame: number;
  frames: number;
}

/** The file that the user opened last. */
export const openFile = signal<OpenFile | undefined>();

/** The texture that the set-up names, as it is stored. */
export const textureInfo = computed<TextureInfo>(() => {
  const { file, texture, channelType } = setup.value;
  return file && openFile.value ? openFile.value.info : builtInInfo(BUILT_INS[texture], channelType);
});

/** The texture's shape as fetches see it. */
export const shape = computed(() => placedShape(setup.value, textureInfo.value.shape));

/** Changes some of the settings. */
export function update(changes: Partial<Setup>): void {
  setup.value = { ...setup.value, ...changes };
}

/** Goes to another page or mistake. */
export function goTo(changes: Partial<Place>): void {
  place.value = { ...place.value, ...changes };
}

/** Shows a set-up on the Explore page. */
export function explore(next: Setup): void {
  batch(() => {
    setup.value = next;
    if (place.value.page !== 'explore') goTo({ page: 'explore' });
  });
}
