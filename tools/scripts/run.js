// The root's npm scripts: `node tools/scripts/run.js TASK [ARGUMENTS]`. Each installs and builds what it needs.

import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, buildAll, buildPackages, install, installPeers } from './build.js';
import { nodeVersionProblem } from './node-version.js';
import { node, pnpm, ProgramError, tool } from './programs.js';
import { runTests } from './tests.js';
import { ROOT } from './workspace.js';

// npm runs scripts in the root, but the paths that users type are relative to where they stand.
const USER_FOLDER = process.env.INIT_CWD ?? process.cwd();

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const TASKS = {
  async start(args) {
    buildPackages();
    // The command takes over this process, so that signals reach it and its exit status is ours.
    const command = path.join(ROOT, 'dist/cli/bin.js');
    process.chdir(USER_FOLDER);
    process.argv = [process.execPath, command, ...(args.length > 0 ? args : ['demo'])];
    await import(pathToFileURL(command).href);
  },

  build: buildAll,

  test: (args) => runTests('run', args),

  watch: (args) => runTests('watch', args),

  coverage: (args) => runTests('run', [...args, '--coverage']),

  lint() {
    install();
    tool('oxlint', []);
    tool('prettier', ['--check', '.']);
  },

  format() {
    install();
    tool('prettier', ['--write', '--log-level=warn', '.']);
  },

  typecheck() {
    // A package's build is its type check, and needs the declarations of those it imports.
    buildAll();
    tool('typescript', ['--project', 'tools/scripts']);
  },

  playground(args) {
    buildPackages();
    pnpm(['--filter', '@subtexel/playground', 'run', 'dev', ...args]);
  },

  bench(args) {
    build(['apps/bench']);
    if (!args.some((arg) => /^--(no-peers|list|help|quick|against)(=|$)/.test(arg))) installPeers();
    node([path.join(ROOT, 'apps/bench/dist/main.js'), ...args], { cwd: USER_FOLDER });
  },

  snapshot() {
    buildPackages();
    node(['tools/packaging/api-tools/snapshot.js']);
  },

  prepack: buildPackages,

  prepare() {
    // An install from git runs this and not prepack. So does our own `pnpm install`, which must not recurse.
    // npm 10 runs it even for `npm pack --ignore-scripts`.
    const { npm_config_user_agent: agent = '', npm_config_ignore_scripts: ignoreScripts } = process.env;
    if (!agent.startsWith('pnpm') && ignoreScripts !== 'true') buildPackages();
  },
};

const problem = nodeVersionProblem(process.versions.node);
if (problem) {
  console.error(problem);
  process.exit(1);
}

const [task, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(TASKS, task)) throw new Error(`Name one of these tasks: ${Object.keys(TASKS).join(', ')}.`);
  await TASKS[task](args);
} catch (error) {
  if (!(error instanceof ProgramError)) throw error;
  process.exitCode = error.status;
}
