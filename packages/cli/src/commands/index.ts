import { COMMAND_LIST } from './list.js';

/** Every command with its operands and flags, for the API report and the check of the docs. This loads them all. */
export const COMMANDS = await Promise.all(COMMAND_LIST.map(async ({ name, load }) => ({ name, ...(await load()) })));
