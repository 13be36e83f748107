import { pathToFileURL } from 'node:url';
import { beforeAll, describe } from 'vitest';
import { ROOT } from '../../scripts/workspace.js';
import { temporaryFolder } from './support/commands.js';
import { install, testAllInOne } from './support/user-project.js';

// This installs and builds the last commit all over again, so it has a step of its own in .ci/run.
describe.runIf(process.env.TEST_GIT_INSTALL)('the all-in-one package, installed from git', () => {
  const project = temporaryFolder();
  beforeAll(() => install(project, `git+${pathToFileURL(ROOT).href}`), 900_000);
  testAllInOne(project);
});
