/** How one channel of a texel is stored. `packed` is a whole 10-10-10-2 texel. */
export type Component = 'u8' | 's8' | 'u16' | 's16' | 'u32' | 's32' | 'f16' | 'f32' | 'packed';

/** How many values a fetch returns. */
export type ChannelCount = 1 | 2 | 4;
