/**
 * Wraps a job so that one request runs at a time and only the newest waits its turn.
 * `cancel` is called when the running request has been overtaken. `run` must handle its own failures.
 */
export function newestOnly<Request>(
  run: (request: Request) => Promise<void>,
  cancel?: () => void,
): (request: Request) => void {
  let running = false;
  let waiting: { request: Request } | undefined;

  async function drain(): Promise<void> {
    running = true;
    while (waiting) {
      const { request } = waiting;
      waiting = undefined;
      await run(request);
    }
    running = false;
  }

  return (request) => {
    if (running && !waiting) cancel?.();
    waiting = { request };
    if (!running) void drain();
  };
}
