// Compiled twice, by AssemblyScript and by TypeScript, so that both sides of the wasm boundary agree on each number.

/** How one channel is stored. `Packed` is a whole 10-10-10-2 texel. */
export enum Component {
  U8,
  S8,
  U16,
  S16,
  U32,
  S32,
  F16,
  F32,
  Packed,
}

/** What becomes of an index outside the texture. `Seamless` crosses to the next face of a cube. */
export enum Addressing {
  Wrap,
  Clamp,
  Mirror,
  Border,
  Seamless,
}

/** The geometry of a texture. `Flat` has one or two axes, and any number of layers. */
export enum Shape {
  Linear,
  Flat,
  Volume,
  Cube,
}

/** The yes-or-no settings of a texture, as bits. */
export enum TextureFlags {
  NormalizedRead = 1,
  Srgb = 2,
  Opaque = 4,
  NormalizedCoords = 8,
  Linear = 16,
  LinearMips = 32,
  Seamless = 64,
  Mipmapped = 128,
  PlainTrilinear = 256,
  /** The array has several levels, even if a view shows one. */
  ManyLevels = 512,
  /** Levels above 16384 texels a side keep 23 bits of a normalised coordinate. */
  FineCoordinates = 1024,
}

/** What sets a fetch function apart, as bits. With none it takes two or three coordinates and nothing else. */
export enum FetchFlags {
  Index = 1,
  OneAxis = 2,
  Layered = 4,
  Gather = 8,
  Level = 16,
  Gradients = 32,
}

/** The arguments of a fetch. `Layer`, `Channel`, and `X` of an `Index` fetch are int32; the rest are float32. */
export enum Column {
  X,
  Y,
  Z,
  Layer,
  Channel,
  Level,
  DxX,
  DxY,
  DxZ,
  DyX,
  DyY,
  DyZ,
  Count,
}

/** How a batch is computed and written, as bits. With none it has the hardware's bits, on the SIMD path. */
export enum BatchFlags {
  Scalar = 1,
  Float32 = 2,
  Float64 = 4,
  /** For `Float32` and `Float64`, which ignore the texture's own filter. */
  Linear = 8,
  Bytes = 16,
}

/** What some fetch ran into, as bits. The first two shift left by the axis. */
export enum StatusFlags {
  /** A tap lay outside the texture. */
  Outside = 1,
  /** A tap lay at least two texels outside, where mirroring and clamping part ways. */
  FarOutside = 8,
  /** The upper level clamp kept a fetch from a level that exists. */
  LevelCapped = 64,
}

/** The block-compressed formats. */
export enum Codec {
  Bc1,
  Bc2,
  Bc3,
  Bc4,
  Bc4Signed,
  Bc5,
  Bc5Signed,
  Bc6h,
  Bc6hSigned,
  Bc7,
}
