import { Column, FetchFlags } from '@subtexel/kernels';
import { coordinatesOf, FETCHES, type FetchArgument, type FetchFamily, type FetchName } from '../cuda/fetch-table.js';

/** One number among the arguments of a fetch. */
export interface Parameter {
  /** The name as the user writes it, such as `x` or `dPdx.y`. */
  readonly name: string;
  readonly argument: FetchArgument;
  /** The index of the argument, counting from the first after the texture. */
  readonly position: number;
  /** The component, where the argument is a vector. */
  readonly field: 'x' | 'y' | 'z' | undefined;
  readonly column: Column;
  readonly isInteger: boolean;
  /** The default value, if the argument is optional. */
  readonly omitted: number | undefined;
}

/** An entry of `FETCHES`, translated into the columns and flags that the WebAssembly code takes. */
export interface Signature {
  readonly name: FetchName;
  readonly family: FetchFamily;
  readonly args: readonly FetchArgument[];
  /** How many coordinates it takes. They are the first parameters. */
  readonly axes: number;
  readonly fetchFlags: number;
  readonly parameters: readonly Parameter[];
}

const COLUMNS: Record<FetchArgument, Column> = {
  x: Column.X,
  y: Column.Y,
  z: Column.Z,
  layer: Column.Layer,
  comp: Column.Channel,
  level: Column.Level,
  dPdx: Column.DxX,
  dPdy: Column.DyX,
};

const ARGUMENT_FLAGS: Partial<Record<FetchArgument, FetchFlags>> = {
  layer: FetchFlags.Layered,
  comp: FetchFlags.Gather,
  level: FetchFlags.Level,
  dPdx: FetchFlags.Gradients,
};

function signatureOf(name: FetchName): Signature {
  const { family, args } = FETCHES[name];
  const coordinates = coordinatesOf(name);
  const parameters = args.flatMap((argument, position) => {
    const isVector = (argument === 'dPdx' || argument === 'dPdy') && coordinates.length > 1;
    return (isVector ? coordinates : [undefined]).map((field, offset) => ({
      name: field ? `${argument}.${field}` : argument,
      argument,
      position,
      field,
      column: COLUMNS[argument] + offset,
      isInteger: argument === 'layer' || argument === 'comp' || family === 'linear',
      omitted: argument === 'comp' ? 0 : undefined,
    }));
  });
  const shape = family === 'linear' ? FetchFlags.Index : coordinates.length === 1 ? FetchFlags.OneAxis : 0;
  const fetchFlags = args.reduce<number>((bits, argument) => bits | (ARGUMENT_FLAGS[argument] ?? 0), shape);
  return { name, family, args, axes: coordinates.length, fetchFlags, parameters };
}

/** The names of the fetch functions. */
export const FETCH_NAMES = Object.keys(FETCHES) as FetchName[];

/** The signature of each fetch function. */
export const SIGNATURES = Object.fromEntries(FETCH_NAMES.map((name) => [name, signatureOf(name)])) as Record<
  FetchName,
  Signature
>;
