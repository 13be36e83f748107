// Starts npm, pnpm and the installed tools on a machine that may have only Node and npm.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { CACHE, readManifest, ROOT } from './workspace.js';

/** A program ended badly. It has already said why. */
export class ProgramError extends Error {
  /**
   * @param {string} command
   * @param {number} status
   */
  constructor(command, status) {
    super(`${command} failed with status ${status}.`);
    this.status = status;
  }
}

// npm hands its flags down as variables, where --global or --dry-run would also steer the installs made here.
const NPM_SETTING = /^npm_config_/i;
const SETTING_WORTH_KEEPING = /registry|proxy|auth|cert|_ca$|cafile|ssl|cache|store|offline|config$/i;

/**
 * The variables to give a program: ours, less the flags of the npm that started us. SUBTEXEL_WASM is left out too,
 * so that no build puts the quick wasm into dist/.
 */
export function environment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => name !== 'SUBTEXEL_WASM' && (!NPM_SETTING.test(name) || SETTING_WORTH_KEEPING.test(name)),
  );
  return { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: '1' };
}

/**
 * @typedef {object} RunOptions
 * @property {string} [cwd] The root by default.
 * @property {Record<string, string>} [env] Variables to add.
 * @property {boolean} [preparatory] Prints to stderr and reads nothing, so that stdin and stdout stay the main job's.
 */

/**
 * Runs a program to its end, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} options
 */
function run(program, args, { cwd = ROOT, env, preparatory = false }) {
  /** @type {import('node:child_process').StdioOptions} */
  const stdio = preparatory ? ['ignore', 2, 2] : 'inherit';
  const { status, error } = spawnSync(program, args, { cwd, stdio, env: { ...environment(), ...env } });
  if (error) throw error;
  if (status !== 0) throw new ProgramError([path.basename(program), ...args].join(' '), status ?? 1);
}

/**
 * Runs a script with this Node.
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function node(args, options = {}) {
  run(process.execPath, args, options);
}

/**
 * Runs npm.
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function npm(args, options = {}) {
  // On Windows `npm` is a batch file, which only a shell can start; the script behind it needs none.
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) node([script, ...args], options);
  else run('npm', args, options);
}

/**
 * Runs the command of one of the root's development dependencies.
 * @param {string} name The dependency.
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function tool(name, args, options = {}) {
  const folder = path.join(ROOT, 'node_modules', name);
  const { bin = {} } = readManifest(folder);
  node([path.join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...args], options);
}

/**
 * Runs a command with the pnpm that package.json pins on PATH. npm fetches it once.
 * @param {string[]} command
 * @param {RunOptions} options
 */
function withPnpm(command, options) {
  const { packageManager } = readManifest('.');
  npm(['exec', '--yes', '--prefer-offline', `--package=${packageManager}`, '--', ...command], options);
}

/**
 * Runs the pnpm that package.json pins.
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function pnpm(args, options = {}) {
  withPnpm(['pnpm', ...args], options);
}

/** A PATH on which turbo finds pnpm. Where npm put pnpm is remembered, because `npm exec` is slow to start. */
export function pathWithPnpm() {
  const note = path.join(CACHE, `path-to-${readManifest('.').packageManager}`);
  const remembered = () => {
    const folders = existsSync(note) ? readFileSync(note, 'utf8').split(path.delimiter) : [];
    return folders.find((folder) => existsSync(path.join(folder, 'pnpm')));
  };
  if (!remembered()) {
    mkdirSync(CACHE, { recursive: true });
    withPnpm(['node', '-e', 'fs.writeFileSync(process.argv[1], process.env.PATH)', note], { preparatory: true });
  }
  return [remembered(), process.env.PATH].join(path.delimiter);
}
