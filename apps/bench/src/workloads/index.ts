import { canvasKitAffine } from '../peers/canvaskit.js';
import { ndarrayBilinear, ndarrayRgba, ndarrayTrilinear } from '../peers/ndarray.js';
import { opencv4, opencv5, openCvAffine, openCvPerCall, openCvRemap, type Filter } from '../peers/opencv.js';
import {
  bilinearFloatKernel,
  bilinearPackedKernel,
  bilinearRgbaKernel,
  plainTrilinear,
  pointKernel,
} from '../peers/plain-js-loops.js';
import { emptyWasmCall, FLOAT, FLOAT4, PACKED, plainAffine, plainRemap } from '../peers/plain-js.js';
import { sharpAffine } from '../peers/sharp.js';
import { thingFloat, thingPoint, thingRgba } from '../peers/thing-pixel.js';
import { vipsAffine, vipsMapim } from '../peers/vips.js';
import { floatImage, floatVolume, randomMap, rays, rgbaImage, rotation, rotationMap } from './inputs.js';
import type { Input, Prepare, Runner, VolumeInput } from './types.js';

/** The name of the row that all others are multiples of. */
export const REFERENCE = 'plain-js';

/** An input, and the samplers other than subtexel that can run it. */
interface Workload {
  title: string;
  input(): Input;
  peers: Record<string, Prepare>;
}

/** The name of a workload. */
export type WorkloadId = keyof typeof workloads;

function onVolume(prepare: (input: VolumeInput) => Runner): Prepare {
  return (input) => prepare(input as VolumeInput);
}

const remapPeers = (filter: Filter) => ({
  'opencv.js 5': openCvRemap(opencv5, filter),
  'opencv.js 5 +copy': openCvRemap(opencv5, filter, { copy: true }),
  'opencv.js 4': openCvRemap(opencv4, filter),
});

const bilinearFloatPeers = {
  [REFERENCE]: plainRemap(bilinearFloatKernel, FLOAT),
  ...remapPeers('INTER_LINEAR'),
  'wasm-vips': vipsMapim('bilinear'),
  'thi.ng/pixel': thingFloat,
  ndarray: ndarrayBilinear,
};

/** Each workload, under the name that the command line and the manual use. */
export const workloads = {
  'rotate-float': {
    title: 'bilinear float32, rotation map',
    input: () => ({ texture: floatImage(), ...rotationMap() }),
    peers: bilinearFloatPeers,
  },
  'random-float': {
    title: 'bilinear float32, random coordinates',
    input: () => ({ texture: floatImage(), ...randomMap() }),
    peers: bilinearFloatPeers,
  },
  'rotate-rgba8': {
    title: 'bilinear RGBA8, rotation map (errors in 1/255)',
    input: () => ({ texture: rgbaImage(), ...rotationMap() }),
    peers: {
      [REFERENCE]: plainRemap(bilinearRgbaKernel, FLOAT4),
      'plain-js packed': plainRemap(bilinearPackedKernel, PACKED),
      ...remapPeers('INTER_LINEAR'),
      'wasm-vips': vipsMapim('bilinear'),
      'thi.ng/pixel': thingRgba,
      ndarray: ndarrayRgba,
    },
  },
  'volume-rays': {
    title: 'trilinear float32 128^3, coherent rays',
    input: () => ({ texture: floatVolume(), ...rays() }),
    peers: { [REFERENCE]: onVolume(plainTrilinear), ndarray: onVolume(ndarrayTrilinear) },
  },
  'point-rgba8': {
    title: 'point RGBA8, rotation map (errors in 1/255)',
    input: () => ({ texture: rgbaImage(), ...rotationMap() }),
    peers: {
      [REFERENCE]: plainRemap(pointKernel, PACKED),
      ...remapPeers('INTER_NEAREST'),
      'wasm-vips': vipsMapim('nearest'),
      'thi.ng/pixel': thingPoint,
    },
  },
  'affine-rgba8': {
    title: 'bilinear RGBA8, affine warp with no coordinate arrays (errors in 1/255)',
    input: () => ({ texture: rgbaImage(), x: new Float32Array(), y: new Float32Array(), matrix: rotation() }),
    peers: {
      [REFERENCE]: plainAffine(bilinearRgbaKernel, FLOAT4),
      'plain-js packed': plainAffine(bilinearPackedKernel, PACKED),
      'opencv.js 5': openCvAffine(opencv5),
      'opencv.js 4': openCvAffine(opencv4),
      'wasm-vips': vipsAffine,
      sharp: sharpAffine,
      canvaskit: canvasKitAffine,
    },
  },
  'single-fetch': {
    title: 'one call per sample, on the input of rotate-float',
    input: () => ({ texture: floatImage(), ...rotationMap() }),
    peers: {
      [REFERENCE]: plainRemap(bilinearFloatKernel, FLOAT), // V8 inlines the call for each fetch.
      'thi.ng/pixel': thingFloat,
      ndarray: ndarrayBilinear,
      'opencv.js 5': openCvPerCall,
      'empty wasm call': emptyWasmCall,
    },
  },
} satisfies Record<string, Workload>;
