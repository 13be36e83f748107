import { parentPort } from 'node:worker_threads';
import { serve } from '../worker/serve.js';
import { endpointOf } from './node-endpoint.js';

serve(endpointOf(parentPort!));
