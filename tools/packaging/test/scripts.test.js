import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { nodeVersionProblem } from '../../scripts/node-version.js';
import { environment } from '../../scripts/programs.js';
import { fromRoot, sourceOf, targetOf } from '../../scripts/sources.js';
import { needsOf, selectedTests } from '../../scripts/test-needs.js';
import { ROOT } from '../../scripts/workspace.js';

test.each(['18.20.4', '20.18.3', '21.7.0', '22.11.0'])(
  'Node %s is refused, with the version that is needed',
  (version) => {
    expect(nodeVersionProblem(version)).toMatch(new RegExp(`needs Node 20.19.*this is Node ${version}`));
  },
);

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s is accepted', (version) => {
  expect(nodeVersionProblem(version)).toBeUndefined();
});

test.each(['@subtexel/core', 'subtexel', '../dist/index.js', '../src/index.js', '../../../dist/core/index.js'])(
  "%s leads to the one copy of core's source",
  (specifier) => {
    const target = targetOf(specifier, path.join(ROOT, 'packages/core/test/any.test.js'));
    expect(fromRoot(sourceOf(target))).toBe('packages/core/src/index.ts');
  },
);

test('a run that names no file is a full run', () => {
  expect(selectedTests(['-t', 'cube', '--bail', '1', '--maxWorkers=1'])).toBeUndefined();
  expect(selectedTests(['./tools/test/recordings.test.js:12'])).toEqual(['tools/test/recordings.test.js']);
});

test('a test of the library needs only the wasm, and one that starts workers needs them built', () => {
  expect(needsOf(['tools/test/recordings.test.js'])).toEqual({ projects: [], wasm: true });
  expect(needsOf(selectedTests(['packages/workers'])).projects).toContain('packages/workers');
});

test('no build inherits a request for the quick wasm', () => {
  vi.stubEnv('SUBTEXEL_WASM', 'quick');
  expect(environment()).not.toHaveProperty('SUBTEXEL_WASM');
  vi.unstubAllEnvs();
});
