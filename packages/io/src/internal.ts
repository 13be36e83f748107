// What the other packages of subtexel build on. It is not part of the public API, and may change in any release.

export { textDecoderFor } from './bytes/text-decoder.js';
