import { CudaError, type Runtime } from '@subtexel/core';
import { describeMismatch } from './mismatch.js';
import type { Recording } from './recording.js';
import { findMismatches, replay, type Results } from './replay.js';

/** How far subtexel agrees with one recording. */
export interface Verdict {
  /** How many fetches differ. All do if only one side refused the case, or each for another reason. */
  differing: number;
  /** Describes the first difference, if there is one. */
  describe?: () => string;
}

/** Replays a recording and compares the outcome with the GPU's. */
export function compare(cuda: Runtime, recording: Recording): Verdict {
  const disagree = (ours: string): Verdict => ({
    differing: recording.count,
    describe: () => `${recording.name}\n  GPU       ${recording.error ?? 'cudaSuccess'}\n  subtexel  ${ours}`,
  });

  let results: Results;
  try {
    results = replay(cuda, recording);
  } catch (error) {
    if (!(error instanceof CudaError)) throw error;
    return error.status === recording.error ? { differing: 0 } : disagree(`${error.status}: ${error.message}`);
  }
  if (recording.error) return disagree('cudaSuccess');

  const mismatches = findMismatches(recording, results);
  if (mismatches.length === 0) return { differing: 0 };
  return { differing: mismatches.length, describe: () => describeMismatch(cuda, recording, results, mismatches[0]) };
}
