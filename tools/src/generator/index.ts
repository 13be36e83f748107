import { checkDescriptor, FORMATS, shapeOf } from '@subtexel/core';
import { encode, mapArguments, type Case } from '../recording.js';
import { textureDescOf } from '../texture.js';
import { drawArguments } from './arguments.js';
import { Random } from './random.js';
import { byteLengthOf, drawResource, FORMAT_NAMES } from './resource.js';
import { drawTextureDesc } from './sampler.js';
import { drawMeasuredFloats, drawTexels } from './texels.js';
import { FETCH_NAMES, TOPICS, type Topic, type TopicName } from './topics.js';
import { drawView } from './view.js';

/** Draws a texture that CUDA accepts, with everything but its texels. */
function drawTexture(random: Random, topic: Topic) {
  const fetch = random.pick(topic.fetches ?? FETCH_NAMES);
  const formats = FORMAT_NAMES.filter((name) => topic.formats?.(FORMATS[name]) ?? true);
  for (;;) {
    const stored =
      topic.view && random.chance(topic.large ? 0.1 : 0.3)
        ? random.pick(['uint2', 'uint4'] as const)
        : random.pick(formats);
    const resource = drawResource(random, topic, fetch, stored);
    const { format, ...view } = topic.view ? drawView(random, resource, stored) : { format: stored };
    // Try several descriptors for each format. Otherwise formats for which CUDA refuses most settings would be rare.
    for (let attempt = 0; attempt < 12; attempt++) {
      const descriptor = { ...resource, texDesc: drawTextureDesc(random, topic, resource, FORMATS[format]), ...view };
      const { error } = checkDescriptor({ ...descriptor, texDesc: textureDescOf(descriptor) });
      if (!error) return { fetch, descriptor, stored, format };
    }
  }
}

/** Case `number` of a topic, with `count` fetches. The same arguments always give the same case. */
export function generateCase(topicName: TopicName, seed: number, number: number, count: number): Case {
  const topic: Topic = TOPICS[topicName];
  const random = new Random(`${topicName}/${seed}/${number}`);
  const { fetch, descriptor, stored, format } = drawTexture(random, topic);
  const { extent, flags, numLevels, texDesc } = descriptor;
  const byteLength = byteLengthOf(descriptor, stored);
  const isMeasured =
    topic.realistic && FORMATS[format].component === 'f32' && !FORMATS[format].codec && random.chance(0.7);
  const texels = isMeasured
    ? drawMeasuredFloats(random, byteLength)
    : drawTexels(random, FORMATS[format], byteLength, topic.specialTexels ?? false);

  const shape = shapeOf(extent, flags);
  const scale = FORMATS[format].blockSize / FORMATS[stored].blockSize;
  const target = {
    fetch,
    sizes: [extent.width * scale, extent.height * scale || 1, shape === '3D' ? extent.depth : 1],
    layers: shape === 'cubemap' ? extent.depth / 6 : extent.depth || 1,
    levels: numLevels,
    normalized: fetch !== 'tex1Dfetch' && (Boolean(texDesc.normalizedCoords) || numLevels > 1),
  };
  const args = mapArguments(drawArguments(random, topic, target, count), encode);
  return { name: `${topicName}/${fetch}/${seed}.${number}`, ...descriptor, fetch, count, texels: encode(texels), args };
}
