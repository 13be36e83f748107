/** The type of one stored channel, such as `u8` for an unsigned byte. `packed` stands for a whole 10-10-10-2 texel. */
export type Component = 'u8' | 's8' | 'u16' | 's16' | 'u32' | 's32' | 'f16' | 'f32' | 'packed';

/** The number of channels of a texel, which is how many values a fetch returns. */
export type ChannelCount = 1 | 2 | 4;
