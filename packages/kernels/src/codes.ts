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

/** The address mode, which handles an index outside the texture. `Seamless` crosses to the next face of a cube. */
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

/** Bit flags for the on-or-off settings of a texture. */
export enum TextureFlags {
  NormalizedRead = 1,
  Srgb = 2,
  /** Alpha reads as 1 wherever the format does not store it. */
  Opaque = 4,
  NormalizedCoords = 8,
  Linear = 16,
  LinearMips = 32,
  Seamless = 64,
  Mipmapped = 128,
  /** The trilinear optimisation is disabled, so levels blend linearly. */
  PlainTrilinear = 256,
  /** The array has several levels, even if a view shows one. */
  ManyLevels = 512,
  /** Levels above 16384 texels a side keep 23 bits of a normalised coordinate. */
  FineCoordinates = 1024,
  /** `fetchTexel` always takes the scalar path. */
  ScalarOnly = 2048,
}

/** Bit flags that identify a fetch function. With none set, it takes two or three coordinates and nothing else. */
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

/** Bit flags for how a batch is computed and written. With none set, it has the hardware's bits, on the SIMD path. */
export enum BatchFlags {
  Scalar = 1,
  Float32 = 2,
  Float64 = 4,
  /** Selects a linear filter for `Float32` and `Float64`, which ignore the texture's own filter. */
  Linear = 8,
  Bytes = 16,
}

/** Bit flags for conditions that any fetch of a batch met. The first two are shifted left by the axis. */
export enum StatusFlags {
  /** A tap lay outside the texture. */
  Outside = 1,
  /** A tap lay at least two texels outside, where mirroring and clamping give different texels. */
  FarOutside = 8,
  /** The upper level clamp kept a fetch from a level that exists. */
  LevelCapped = 64,
  /** A normalised coordinate looks like a position in texels. Only single fetches report this. */
  TexelCoordinates = 128,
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
