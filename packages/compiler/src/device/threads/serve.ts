import { Engine } from '@subtexel/core/internal';
import { send } from './mailbox.js';
import { ACCEPTED, OPEN, type Offer, type Reply, type WorkerSetup } from './protocol.js';
import { TaskRunner } from './task-runner.js';

function answer(runner: TaskRunner, mailbox: SharedArrayBuffer, { task, answers }: Offer): void {
  if (Atomics.compareExchange(answers, task.executor, OPEN, ACCEPTED) !== OPEN) return;
  let reply: Reply;
  try {
    reply = { events: runner.run(task) };
  } catch (error) {
    reply = { error: error instanceof Error ? (error.stack ?? error.message) : String(error) };
  }
  send(mailbox, reply);
}

/** Returns a worker's handler of messages. `onStarted` is called once it can accept offers. */
export function serve(onStarted: () => void): (message: WorkerSetup | Offer) => void {
  let ready: Promise<(offer: Offer) => void>;
  return (message) => {
    if ('task' in message) return void ready.then((accept) => accept(message));
    ready = Engine.create(message).then((engine) => {
      const runner = new TaskRunner(engine);
      onStarted();
      return (offer) => answer(runner, message.mailbox, offer);
    });
  };
}
