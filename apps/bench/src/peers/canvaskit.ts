import { N, SIDE } from '../workloads/inputs.js';
import type { Input, Runner } from '../workloads/types.js';
import { requirePeer } from './load.js';

interface Handle {
  delete(): void;
}

interface Paint extends Handle {
  setShader(shader: Handle): void;
  setBlendMode(mode: object): void;
}

interface Image extends Handle {
  makeShaderOptions(tileX: object, tileY: object, filter: object, mipmap: object, matrix: number[]): Handle;
}

interface Surface extends Handle {
  getCanvas(): { drawPaint(paint: Paint): void };
}

interface Pixels {
  toTypedArray(): Uint8Array;
}

type Enumeration = 'AlphaType' | 'BlendMode' | 'ColorSpace' | 'ColorType' | 'FilterMode' | 'MipmapMode' | 'TileMode';

interface CanvasKit extends Record<Enumeration, Record<string, object>> {
  Matrix: { invert(matrix: number[]): number[] };
  Paint: new () => Paint;
  MakeImage(info: object, data: ArrayBufferView, bytesPerRow: number): Image;
  MakeRasterDirectSurface(info: object, pixels: Pixels, bytesPerRow: number): Surface;
  Malloc(type: Uint8ArrayConstructor, length: number): Pixels;
  Free(pixels: Pixels): void;
}

/** Fills a surface with an image shader, on Skia's CPU rasteriser. */
export async function canvasKitAffine({ texture: { data, width, height }, matrix }: Input): Promise<Runner> {
  const ck: CanvasKit = await requirePeer('canvaskit-wasm')();
  const format = { colorType: ck.ColorType.RGBA_8888, alphaType: ck.AlphaType.Premul, colorSpace: ck.ColorSpace.SRGB };
  const image = ck.MakeImage({ ...format, width, height }, data, width * 4);
  const pixels = ck.Malloc(Uint8Array, N * 4);
  const surface = ck.MakeRasterDirectSurface({ ...format, width: SIDE, height: SIDE }, pixels, SIDE * 4);
  const { Clamp } = ck.TileMode;
  const forward = ck.Matrix.invert([...matrix!, 0, 0, 1]);
  const shader = image.makeShaderOptions(Clamp, Clamp, ck.FilterMode.Linear, ck.MipmapMode.None, forward);
  const paint = new ck.Paint();
  paint.setShader(shader);
  paint.setBlendMode(ck.BlendMode.Src);
  const canvas = surface.getCanvas();
  return {
    run: () => canvas.drawPaint(paint),
    result: () => pixels.toTypedArray().slice(),
    dispose() {
      [paint, shader, image, surface].forEach((handle) => handle.delete());
      ck.Free(pixels);
    },
  };
}
