// The script of a pool's worker, for bundlers that need it as an entry point. `createPool` takes its URL as `workerUrl`.
import '#worker';
