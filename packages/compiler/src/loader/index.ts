export { instantiate, type ImageInstance, type InstanceMemory } from './instance.js';
export { placeImage, type PlacedImage } from './place.js';
export { shadowMapOf, type ShadowMap } from './shadow-map.js';
export { SharedMemory } from './shared-memory.js';
