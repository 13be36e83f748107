import { BOUNDARY_MODES, type BoundaryMode } from '../cuda/enums.js';
import type { ChannelsOf, SurfaceObject } from '../cuda/handle-types.js';
import type { Texel, Vector4 } from '../cuda/texel-types.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import {
  surfaceMisaligned,
  surfaceOutOfBounds,
  surfaceValueUnfit,
  wrongSurfaceShape,
} from '../diagnostics/definitions/launch.js';
import type { Call, Reporter } from '../diagnostics/reporter.js';
import type { FormatOfType, TypeName } from '../formats/channel-desc.js';
import type { ArrayShape } from '../formats/extent.js';
import { readEnum, readIndex } from '../validation/arguments.js';
import { refuseTypeName } from '../validation/read-format.js';
import { ACCESS_TYPES, type AccessType, type WideTypeName } from './access-types.js';
import type { SurfaceLayout } from './surface-object.js';
import type { SurfaceReference } from './surface-reference.js';

export type { SurfaceLayout };

/** What the surface functions need from the owner of the memory: a runtime, or a pool's worker. */
export interface SurfaceHost {
  readonly reporter: Reporter;
  /** All of device memory. */
  memory(): DataView;
  /**
   * Checks a handle and returns its layout. It returns `undefined` for a surface that reads zeros and ignores writes.
   */
  resolve(call: string, surface: unknown, writing: boolean): SurfaceLayout | undefined;
}

/**
 * For each pair of surface functions: whether it takes y (`rows`), its last coordinate if it has another, and the array
 * shapes that it can address.
 */
export const ACCESSES = {
  surf1D: { rows: false, last: undefined, shapes: ['1D'] },
  surf2D: { rows: true, last: undefined, shapes: ['2D', 'cubemap', '3D'] },
  surf3D: { rows: true, last: 'z', shapes: ['3D'] },
  surf1DLayered: { rows: false, last: 'layer', shapes: ['1D'] },
  surf2DLayered: { rows: true, last: 'layer', shapes: ['2D', 'cubemap'] },
  surfCubemap: { rows: true, last: 'layer', shapes: ['2D', 'cubemap'] },
  surfCubemapLayered: { rows: true, last: 'layer', shapes: ['2D', 'cubemap'] },
} as const;

interface Access {
  readonly rows: boolean;
  readonly last: 'z' | 'layer' | undefined;
  readonly shapes: readonly ArrayShape[];
}

interface Coordinates {
  surf1D: [xInBytes: number];
  surf2D: [xInBytes: number, y: number];
  surf3D: [xInBytes: number, y: number, z: number];
  surf1DLayered: [xInBytes: number, layer: number];
  surf2DLayered: [xInBytes: number, y: number, layer: number];
  surfCubemap: [xInBytes: number, y: number, face: number];
  surfCubemapLayered: [xInBytes: number, y: number, layerFace: number];
}

/** A number for a type of one channel, else `{ x, y }` or `{ x, y, z, w }`. 64-bit integers are bigints. */
export type SurfaceValue<Type extends TypeName | WideTypeName> = Type extends TypeName
  ? Texel<ChannelsOf<FormatOfType<Type>>>
  : Type extends `${string}2`
    ? { x: bigint; y: bigint }
    : bigint;

type Place<Name extends keyof typeof ACCESSES> = [...Coordinates[Name], boundaryMode?: BoundaryMode];

/**
 * CUDA's `surf*read` and `surf*write` functions. The first argument names the type that C++ gives as `T`. As in CUDA, x
 * counts bytes, values are not converted, and the boundary mode defaults to `cudaBoundaryModeTrap`.
 */
export type SurfaceFunctions = {
  [Name in keyof Coordinates as `${Name}read`]: <Type extends TypeName | WideTypeName>(
    type: Type,
    surface: SurfaceObject | SurfaceReference,
    ...place: Place<Name>
  ) => SurfaceValue<Type>;
} & {
  [Name in keyof Coordinates as `${Name}write`]: <Type extends TypeName | WideTypeName>(
    type: Type,
    value: SurfaceValue<Type>,
    surface: SurfaceObject | SurfaceReference,
    ...place: Place<Name>
  ) => void;
};

/** Stands for the address of an access that reads zeros or whose write is ignored. */
const NOWHERE = -1;
const ZEROS = new DataView(new ArrayBuffer(16));

const clamp = (value: number, last: number) => Math.max(0, Math.min(value, last));

function isValueOf({ fields, channelType }: AccessType, value: unknown): boolean {
  if (fields.length === 0) return typeof value === channelType;
  return fields.every((field) => typeof (value as Vector4 | null)?.[field] === channelType);
}

/** Returns the first channel of a value that its type cannot hold, or `undefined`. */
function findUnfit({ fields, holds }: AccessType, value: never): number | bigint | undefined {
  if (fields.length === 0) return holds(value) ? undefined : value;
  for (const field of fields) if (!holds(value[field])) return value[field];
  return undefined;
}

/**
 * Creates the address calculation of one surface function. `place` holds the coordinates, and then the boundary mode.
 */
export function createLocator(host: SurfaceHost, call: Call, { rows: takesY, last, shapes }: Access, writing: boolean) {
  const count = 1 + Number(takesY) + Number(last !== undefined);
  const warned = new Set<string>();
  return (type: Pick<AccessType, 'bytes'>, surface: unknown, place: unknown[]): number => {
    const layout = host.resolve(call.name, surface, writing);
    const x = readIndex(call, 'x', place[0], warned);
    const y = takesY ? readIndex(call, 'y', place[1], warned) : 0;
    // The hardware has 16 bits for a layer or face.
    let z = last ? readIndex(call, last, place[count - 1], warned) & (last === 'layer' ? 0xffff : -1) : 0;
    const mode =
      place[count] === undefined
        ? 'cudaBoundaryModeTrap'
        : readEnum(call, 'boundaryMode', place[count], BOUNDARY_MODES);
    if (!layout) return NOWHERE;
    const { shape, address, rowBytes, rows, slices, pitch, slicePitch } = layout;
    if (x & (type.bytes - 1)) call.fail(surfaceMisaligned, { x, bytes: type.bytes });
    if (!shapes.includes(shape)) {
      call.report(wrongSurfaceShape, shape, warned);
      if (shape !== '3D' || !takesY) return NOWHERE;
      // A layered access to a volume lands in its first slice.
      z = 0;
    }
    const lastX = (rowBytes & -type.bytes) - type.bytes;
    if (x < 0 || x > lastX || y < 0 || y >= rows || z < 0 || z >= slices) {
      if (mode === 'cudaBoundaryModeTrap')
        call.fail(surfaceOutOfBounds, { at: [x, y, z], size: [rowBytes, rows, slices] });
      if (mode === 'cudaBoundaryModeZero' || lastX < 0) return NOWHERE;
    }
    return address + clamp(z, slices - 1) * slicePitch + clamp(y, rows - 1) * pitch + clamp(x, lastX);
  };
}

function readType(call: Call, value: unknown): AccessType {
  return ACCESS_TYPES.get(value as string) ?? refuseTypeName(call, value, [...ACCESS_TYPES.keys()]);
}

function createRead(host: SurfaceHost, call: Call, access: Access) {
  const locate = createLocator(host, call, access, false);
  return (typeName: unknown, surface: unknown, ...place: unknown[]) => {
    const type = readType(call, typeName);
    const address = locate(type, surface, place);
    return address === NOWHERE ? type.read(ZEROS, 0) : type.read(host.memory(), address);
  };
}

function createWrite(host: SurfaceHost, call: Call, access: Access) {
  const locate = createLocator(host, call, access, true);
  const warned = new Set<string>();
  return (typeName: unknown, value: unknown, surface: unknown, ...place: unknown[]) => {
    const type = readType(call, typeName);
    if (!isValueOf(type, value)) {
      const expected =
        type.fields.length > 0
          ? `{ ${type.fields.join(', ')} }${type.channelType === 'bigint' ? ' of bigints' : ''}`
          : `a ${type.channelType}`;
      call.fail(invalidArgument, { name: 'value', value, expected });
    }
    const address = locate(type, surface, place);
    if (address === NOWHERE) return;
    type.write(host.memory(), address, value as never);
    const unfit = findUnfit(type, value as never);
    if (unfit !== undefined) call.report(surfaceValueUnfit, { type: String(typeName), value: unfit }, warned);
  };
}

/** Creates the surface functions for one host. They do not use `this`. */
export function createSurfaceFunctions(host: SurfaceHost): SurfaceFunctions {
  const entries = Object.entries(ACCESSES).flatMap(([name, access]) => {
    const [read, write] = [host.reporter.call(`${name}read`), host.reporter.call(`${name}write`)];
    return [
      [read.name, createRead(host, read, access)],
      [write.name, createWrite(host, write, access)],
    ];
  });
  return Object.fromEntries(entries) as SurfaceFunctions;
}
