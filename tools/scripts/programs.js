// Starts npm, pnpm and the installed tools on a machine that may have only Node and npm.

import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { readManifest, ROOT } from './workspace.js';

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

/** The variables to give a program: ours, less the flags of the npm that started us. */
export function environment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !NPM_SETTING.test(name) || SETTING_WORTH_KEEPING.test(name),
  );
  return { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: '1' };
}

/**
 * @typedef {object} RunOptions
 * @property {string} [cwd] The root by default.
 * @property {boolean} [preparatory] Prints to stderr and reads nothing, so that stdin and stdout stay the main job's.
 */

/**
 * Runs a program to its end, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} options
 */
function run(program, args, { cwd = ROOT, preparatory = false }) {
  /** @type {import('node:child_process').StdioOptions} */
  const stdio = preparatory ? ['ignore', 2, 2] : 'inherit';
  const { status, error } = spawnSync(program, args, { cwd, stdio, env: environment() });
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
 * Runs the pnpm that package.json pins. npm fetches it once, and puts it on PATH, where turbo looks for it.
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function pnpm(args, options = {}) {
  const { packageManager } = readManifest('.');
  npm(['exec', '--yes', '--prefer-offline', `--package=${packageManager}`, '--', 'pnpm', ...args], options);
}
