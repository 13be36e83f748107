import {
  type ArrayShape,
  cudaArrayLayered,
  type Extent,
  levelExtent,
  shapeOf,
  type FormatName,
  FETCHES,
  type FetchInfo,
  type FetchName,
} from '@subtexel/core';
import type { Setup } from './setup.js';

/** The geometry of a texture. Every size is at least 1. */
export interface Shape {
  kind: ArrayShape | 'linear';
  width: number;
  height: number;
  /** Slices of a volume, layers or faces: all that is stacked behind the first image. */
  depth: number;
  layered: boolean;
  levels: number;
}

/** All that the page needs to know of a texture whose texels stay in the worker. */
export interface TextureInfo {
  format: FormatName;
  shape: Shape;
}

/** The shape of an array with this extent and these flags. */
export function arrayShape(extent: Extent, flags = 0, levels = 1): Shape {
  const { width, height, depth } = extent;
  const layered = (flags & cudaArrayLayered) !== 0;
  return { kind: shapeOf(extent, flags), width, height: height || 1, depth: depth || 1, layered, levels };
}

/** Whether the texels are one image, which can also be placed in pitched or linear memory. */
export function isPlain({ kind, layered, levels }: Shape): boolean {
  return (kind === '1D' || kind === '2D') && !layered && levels === 1;
}

/** Where the texture is really placed: only an array can hold more than one image. */
export function resourceOf(setup: Setup, stored: Shape): Setup['resource'] {
  return isPlain(stored) ? setup.resource : 'array';
}

/** The shape that fetches see once the texels are placed as the set-up asks. */
export function placedShape(setup: Setup, stored: Shape): Shape {
  const resource = resourceOf(setup, stored);
  if (resource === 'linear') return { ...stored, kind: 'linear', width: stored.width * stored.height, height: 1 };
  return resource === 'pitch2D' ? { ...stored, kind: '2D' } : stored;
}

/** Whether the texture has only an x axis. */
export function isRow({ kind }: Shape): boolean {
  return kind === 'linear' || kind === '1D';
}

/** How many values the `layer` argument can usefully take. */
export function layerCount({ kind, depth, layered }: Shape): number {
  if (!layered) return 1;
  return kind === 'cubemap' ? depth / 6 : depth;
}

/** The width, height and depth of a mip level. Layers and faces do not shrink. */
export function levelSize(shape: Shape, level: number): Extent {
  return levelExtent(shape, level, shape.kind === '3D' ? 0 : cudaArrayLayered);
}

/** The fetch functions that are made for this shape, the most natural one first. */
export function fetchesFor({ kind, layered, levels }: Shape): FetchName[] {
  if (kind === 'linear') return ['tex1Dfetch'];
  const stem = `tex${kind === 'cubemap' ? 'Cubemap' : kind}${layered ? 'Layered' : ''}`;
  const endings = levels > 1 ? ['Lod', 'Grad', ''] : ['', 'gather', 'Lod', 'Grad'];
  return endings.map((ending) => stem + ending).filter((name): name is FetchName => name in FETCHES);
}

/** Whether a fetch function has this argument. */
export function takes(fetch: FetchName, argument: FetchInfo['args'][number]): boolean {
  const { args }: FetchInfo = FETCHES[fetch];
  return args.includes(argument);
}

/** A texture's size and format in words. */
export function summaryOf({ format, shape }: TextureInfo): string {
  const sizes = [shape.width, shape.height, shape.depth].slice(0, isRow(shape) ? 1 : shape.kind === '3D' ? 3 : 2);
  const parts = [
    `${sizes.join(' × ')} ${format}`,
    shape.kind === 'cubemap' && '6 faces',
    shape.layered && `${layerCount(shape)} layers`,
    shape.levels > 1 && `${shape.levels} levels`,
  ];
  return parts.filter(Boolean).join(', ');
}
