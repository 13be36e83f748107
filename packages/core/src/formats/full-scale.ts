import type { Component } from './component.js';
import { FORMATS } from './table.js';

/**
 * The stored integer that `cudaReadModeNormalizedFloat` reads as 1: 255 for `u8`, 127 for `s8`, 65535 for `u16` and
 * 32767 for `s16`. Components that cannot be normalized have no entry.
 */
export const FULL_SCALE: Readonly<Partial<Record<Component, number>>> = Object.fromEntries(
  Object.values(FORMATS)
    .filter(({ family }) => family === 'normalized')
    .map(({ component, desc }) => [component, 2 ** (component.startsWith('s') ? desc.x - 1 : desc.x) - 1]),
);
