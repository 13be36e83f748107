// What the subtexel command builds on. It is not part of the public API, and may change in any release.

export * from './geometry.js';
export * from './lut-fetches.js';
