import { parentPort } from 'node:worker_threads';
import { serve } from '../worker/serve.js';
import { endpointOf } from './node-endpoint.js';

// Tools that import every entry point of a package load this on the main thread, where it has nobody to serve.
if (parentPort) serve(endpointOf(parentPort));
