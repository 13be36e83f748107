export { main } from './main.js';
export type { Streams } from './shell/terminal.js';
