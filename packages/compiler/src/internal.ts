// What the `run` command needs. It uses the disk, so it is for Node only.

export { buildProgram } from './build/index.js';
export { execute, programNameOf } from './execute.js';
export { DiskFiles, findOnDisk } from './platform/disk-files.js';
export { streamOf, type OpenFile } from './wasi/file-system.js';
export { Killed } from './wasi/index.js';
