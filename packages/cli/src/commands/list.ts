import type { CommandEntry } from '../shell/command.js';

/** Every command, in the order of the help. Only the one that a command line names is loaded. */
export const COMMAND_LIST: readonly CommandEntry[] = [
  {
    name: 'run',
    summary: 'compile a CUDA C++ program and run it, with no GPU',
    load: async () => (await import('./run.js')).run,
  },
  { name: 'resize', summary: 'scale a picture', load: async () => (await import('./resize.js')).resize },
  { name: 'warp', summary: 'resample an image, or slice a volume', load: async () => (await import('./warp.js')).warp },
  {
    name: 'sample',
    summary: 'fetch at the rows of a .npy or CSV table',
    load: async () => (await import('./sample.js')).sample,
  },
  {
    name: 'explain',
    summary: 'print one fetch, step by step',
    load: async () => (await import('./explain.js')).explain,
  },
  {
    name: 'check',
    summary: 'say what CUDA on an H100 would answer to a descriptor, and why',
    load: async () => (await import('./check.js')).check,
  },
  {
    name: 'errors',
    summary: 'look up an error of CUDA, nvcc or subtexel',
    load: async () => (await import('./errors.js')).errors,
  },
  {
    name: 'diff',
    summary: 'say how two results differ, and the likely cause',
    load: async () => (await import('./diff.js')).diff,
  },
  { name: 'lut', summary: 'grade an image through a 1D or 3D table', load: async () => (await import('./lut.js')).lut },
  { name: 'info', summary: "print a file's format and shape", load: async () => (await import('./info.js')).info },
  {
    name: 'demo',
    summary: 'warp a built-in picture, to see that all works',
    load: async () => (await import('./demo.js')).demo,
  },
];
