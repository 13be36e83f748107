import type { Command } from '../shell/command.js';
import { check } from './check.js';
import { demo } from './demo.js';
import { diff } from './diff.js';
import { explain } from './explain.js';
import { info } from './info.js';
import { lut } from './lut.js';
import { run } from './run.js';
import { sample } from './sample.js';
import { warp } from './warp.js';

/** Every command, with its operands and flags, in the order of the help. */
export const COMMANDS: readonly Command[] = [run, warp, sample, explain, check, diff, lut, info, demo];
