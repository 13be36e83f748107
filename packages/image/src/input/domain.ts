import type { Lut } from '../types.js';

/** The domain of a table that states none. */
export const UNIT_DOMAIN: NonNullable<Lut['domain']> = { min: [0, 0, 0], max: [1, 1, 1] };
