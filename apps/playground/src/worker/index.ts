import { expose } from 'comlink';
import { stepFluid, stepVolume } from './demos/index.js';
import { explorer } from './explorer.js';
import { runMistake } from './mistakes/index.js';
import { previewFile } from './preview.js';
import { readFiles } from './read-files.js';

const service = { ...explorer, readFiles, previewFile, runMistake, stepFluid, stepVolume };

/** What a worker can do. All workers run this script; the page gives each of them one kind of job. */
export type Service = typeof service;

expose(service);
