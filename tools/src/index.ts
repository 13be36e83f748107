// Everything here runs in a browser too. Reading files is in `@subtexel/tools/files`.
export { compare, type Verdict } from './compare.js';
export { generateCase } from './generator/index.js';
export { Random } from './generator/random.js';
export { TOPICS, type TopicName } from './generator/topics.js';
export { columnsOf, decode, encode, type Case, type Recording } from './recording.js';
export { findMismatches, replay, replaySingly, wordsOf, type Results } from './replay.js';
export { withTexture } from './texture.js';
