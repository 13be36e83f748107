import { createRuntime, type HostTexture, type Report, type Runtime, type TextureObject } from '@subtexel/core';
import { BUILT_INS } from '../shared/built-ins/index.js';
import { type Setup, texDescOf } from '../shared/setup.js';
import { placedShape, type Shape, type TextureInfo } from '../shared/shape.js';
import { paintBuiltIn } from './paint-built-in.js';
import { place, type Placed } from './place.js';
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

/** The Explore page's runtime. It holds one texture object, and makes a new one only when the set-up needs it. */
export class Device {
  private readonly builtIns = new Map<string, Source>();
  private file?: Source;
  private current?: Placed & { source: Source; key: string };

  private constructor(
    private readonly cuda: Runtime,
    /** What the library has said about the current texture object. */
    readonly warnings: Report[],
  ) {}

  /** Starts a runtime. */
  static async create(): Promise<Device> {
    const warnings: Report[] = [];
    // The playground scales its coordinates itself, so large ones only mean that the view is far past the edge.
    const onWarning = (warning: Report) => warning.id !== 'texel-coords-on-normalized' && warnings.push(warning);
    return new Device(await createRuntime({ onWarning }), warnings);
  }

  /** Makes these texels the user's file. If no array can hold them it throws, and the earlier file stays. */
  keepFile(host: HostTexture): TextureInfo {
    const { cuda } = this;
    cuda.cudaFreeMipmappedArray(cuda.cudaMallocMipmappedArray(host.desc, host.extent, host.levels.length, host.flags));
    this.file = sourceOf(host);
    return { format: this.file.format, shape: this.file.shape };
  }

  /** The texels that a set-up names. */
  sourceFor({ file, texture, channelType }: Setup): Source {
    if (file && this.file) return this.file;
    const key = `${texture} ${channelType}`;
    const source = this.builtIns.get(key) ?? sourceOf(paintBuiltIn(BUILT_INS[texture], channelType));
    this.builtIns.set(key, source);
    return source;
  }

  /** Readies a set-up. The scene lasts until another one is asked for, so use it before the next `await`. */
  scene(setup: Setup): Scene {
    const source = this.sourceFor(setup);
    // The library warns once a texture, so another fetch function gets another texture.
    const key = JSON.stringify([setup.resource, setup.fetch, texDescOf(setup)]);
    if (this.current?.source !== source || this.current.key !== key) {
      this.current?.free();
      this.current = undefined;
      this.warnings.length = 0;
      this.current = { ...place(this.cuda, setup, source), source, key };
    }
    return { cuda: this.cuda, setup, source, shape: placedShape(setup, source.shape), texture: this.current.texture };
  }
}
