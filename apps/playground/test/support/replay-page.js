import { createRuntime } from '@subtexel/core';
import { replay, wordsOf } from '@subtexel/tools';

/** Replays recordings, given as JSON text, and returns the words of each. */
globalThis.replayAll = async (json, backend) => {
  const cuda = await createRuntime({ backend, onWarning() {} });
  return JSON.stringify(JSON.parse(json).map((recording) => [...wordsOf(replay(cuda, recording))]));
};
