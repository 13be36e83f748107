import { createRuntime, type HostTexture, type Report, type Runtime, type TextureObject } from '@subtexel/core';
import { BUILT_INS } from '../shared/built-ins/index.js';
import { type Setup, texDescOf } from '../shared/setup.js';
import { isPlain, isRow, placedShape, type Shape, type TextureInfo } from '../shared/shape.js';
import { paintBuiltIn } from './paint-built-in.js';
import { arrayFlags, place, type Placed } from './place.js';
import { type Source, sourceOf } from './source.js';

/** A set-up that is ready for fetches. */
export interface Scene {
  cuda: Runtime;
  setup: Setup;
  source: Source;
  /** The source's shape as fetches see it. */
  shape: Shape;
  texture: TextureObject;
}

/** The Explore page's runtime. It holds one texture, and copies texels anew only when the set-up needs it. */
export class Device {
  private readonly builtIns = new Map<string, Source>();
  private file?: Source;
  private placed?: Placed & { source: Source; key: string };
  private job?: { texture: TextureObject; warnings: Report[] };
  private listener: Report[] = [];
  private cuda!: Runtime;

  /** Starts a runtime. */
  static async create(): Promise<Device> {
    const device = new Device();
    device.cuda = await createRuntime({ onWarning: (warning) => device.hear(warning) });
    return device;
  }

  /**
   * Makes these texels the user's file. If no memory can hold them it throws, and the earlier file stays.
   * `resource` is where they fit: a row that is too long for an array goes in linear memory.
   */
  keepFile(host: HostTexture): TextureInfo & Pick<Setup, 'resource'> {
    const { cuda } = this;
    const { desc, extent, levels, flags } = host;
    const source = sourceOf(host);
    const { format, shape } = source;
    const tooLong = isPlain(shape) && isRow(shape) && shape.width > cuda.cudaGetDeviceProperties(0).maxTexture1D;
    if (levels.length > 1)
      cuda.cudaFreeMipmappedArray(cuda.cudaMallocMipmappedArray(desc, extent, levels.length, flags));
    else if (!tooLong) cuda.cudaFreeArray(cuda.cudaMalloc3DArray(desc, extent, flags));
    this.file = source;
    return { format, shape, resource: tooLong ? 'linear' : 'array' };
  }

  /** The texels that a set-up names. */
  sourceFor({ file, texture, channelType }: Setup): Source {
    if (file && this.file) return this.file;
    const key = `${texture} ${channelType}`;
    const source = this.builtIns.get(key) ?? sourceOf(paintBuiltIn(BUILT_INS[texture], channelType));
    this.builtIns.set(key, source);
    return source;
  }

  /**
   * Readies a set-up for one job, whose warnings are added to `warnings`. The scene lasts until another one is asked
   * for, so use it before the next `await`.
   */
  scene(setup: Setup, warnings: Report[]): Scene {
    const { cuda } = this;
    const source = this.sourceFor(setup);
    const key = JSON.stringify([setup.resource, arrayFlags(setup, source), texDescOf(setup)]);
    const moved = this.placed?.source !== source || this.placed.key !== key;
    this.listener = warnings;
    if (this.job && (moved || this.job.warnings !== warnings)) {
      cuda.cudaDestroyTextureObject(this.job.texture);
      this.job = undefined;
    }
    if (moved || !this.placed) {
      this.placed?.free();
      this.placed = undefined;
      this.placed = { ...place(cuda, setup, source), source, key };
    }
    // The library warns once a texture object, so each job gets an object of its own over the same texels.
    const resource = cuda.cudaGetTextureObjectResourceDesc(this.placed.texture);
    this.job ??= { texture: cuda.cudaCreateTextureObject(resource, texDescOf(setup)), warnings };
    return { cuda, setup, source, shape: placedShape(setup, source.shape), texture: this.job.texture };
  }

  private hear(warning: Report): void {
    // The playground scales its coordinates itself, so large ones only mean that the view is far past the edge.
    if (warning.id === 'texel-coords-on-normalized') return;
    if (!this.listener.some(({ id }) => id === warning.id)) this.listener.push(warning);
  }
}
