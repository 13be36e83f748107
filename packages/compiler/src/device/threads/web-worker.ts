import { serve } from './serve.js';

const handle = serve(() => postMessage('started'));
addEventListener('message', ({ data }: MessageEvent<Parameters<typeof handle>[0]>) => handle(data));
