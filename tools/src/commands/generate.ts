import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { generateCase } from '../generator/index.js';
import { TOPICS, type TopicName } from '../generator/topics.js';
import { someOf, wholeNumber } from './usage.js';

/** Prints random cases, one on each line. Returns the exit status. */
export async function generateCommand(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      topic: { type: 'string', multiple: true },
      seed: { type: 'string', default: '1' },
      cases: { type: 'string', default: '100' },
      count: { type: 'string', default: '256' },
    },
  });
  const seed = wholeNumber('seed', values.seed);
  const cases = wholeNumber('cases', values.cases, 1);
  const count = wholeNumber('count', values.count, 1);
  for (const topic of someOf('topic', Object.keys(TOPICS) as TopicName[], values.topic)) {
    for (let number = 0; number < cases; number++) {
      const line = JSON.stringify(generateCase(topic, seed, number, count));
      if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
    }
  }
  return 0;
}
