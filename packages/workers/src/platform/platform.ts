import type { Endpoint } from 'comlink';

/** A thread that runs the pool's worker. */
export interface PlatformThread {
  readonly endpoint: Endpoint;
  /** Sets whether the process must wait for this thread before it exits. */
  keepAlive(wanted: boolean): void;
  /** Ends the thread. Resolves once it can no longer write to shared memory. */
  terminate(): Promise<void>;
}

/** All that differs between Node and browsers. The `#platform` import of package.json picks one. */
export interface Platform {
  /** How many threads can run at once. */
  cores(): number;
  /** Whether this thread may block until another has finished. A page's main thread may not. */
  readonly canWait: boolean;
  /** Whether a new thread can start while this one is busy. */
  readonly startsInBackground: boolean;
  /** Makes a URL absolute. In Node it may also be a path. Throws if it is neither. */
  resolveUrl(url: string): string;
  /** Starts a thread, from `workerUrl` if that is given. `onDeath` is called, perhaps more than once, if it fails or ends. */
  spawn(onDeath: (cause: string) => void, workerUrl?: string): PlatformThread;
}
