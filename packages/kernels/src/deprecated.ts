export {
  /** @deprecated Use `TextureFlags`. */
  TextureFlags as Setting,
  /** @deprecated Use `FetchFlags`. */
  FetchFlags as Form,
  /** @deprecated Use `BatchFlags`. */
  BatchFlags as Method,
  /** @deprecated Use `StatusFlags`. */
  StatusFlags as Event,
} from './codes.js';
