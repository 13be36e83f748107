export { instantiate, type ImageInstance, type InstanceMemory } from '@subtexel/workers/internal';
export { placeImage, type PlacedImage } from './place.js';
export { shadowMapOf, type ShadowMap } from './shadow-map.js';
export { SharedMemory } from './shared-memory.js';
