// clang runs in child processes. That lets passes run side by side, and lets clang have V8 flags of its own.

import { fork, type ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { CompileError, refusal } from '../compile-error.js';
import { TOOLCHAIN, type ToolRequest, type ToolResult } from '../toolchain/tool.js';

// Optimising 70 MB of wasm costs more than it wins in a run of seconds: V8's baseline compiler alone halves the time.
const V8_FLAGS = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering', '--stack-size=4000'];
const MAX_PROCESSES = Math.min(availableParallelism(), 4);
/** A process holds several hundred megabytes, so it does not wait long for more work. */
const IDLE_MILLISECONDS = 20_000;

const idle = new Map<ChildProcess, NodeJS.Timeout>();
const waiting: (() => void)[] = [];
let running = 0;

function installCommand(): string {
  const here = fileURLToPath(import.meta.url);
  const prefix = path.dirname(process.execPath);
  const isGlobal = [path.join(prefix, 'node_modules'), `${path.sep}lib${path.sep}node_modules`].some((folder) =>
    here.includes(folder + path.sep),
  );
  return `npm install ${isGlobal ? '--global ' : ''}${TOOLCHAIN}`;
}

function take(): ChildProcess {
  for (const [child, timer] of idle) {
    idle.delete(child);
    clearTimeout(timer);
    if (!child.connected) continue;
    child.ref();
    child.channel?.ref();
    return child;
  }
  return fork(new URL('./clang-process.js', import.meta.url), {
    execArgv: V8_FLAGS,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

function putBack(child: ChildProcess): void {
  child.unref();
  child.channel?.unref();
  const retire = () => idle.delete(child) && child.kill();
  idle.set(child, setTimeout(retire, IDLE_MILLISECONDS).unref());
}

async function ask(child: ChildProcess, request: ToolRequest): Promise<ToolResult | string> {
  try {
    return await new Promise((resolve, reject) => {
      const fail = (cause: unknown) => reject(new CompileError(`error: clang's process ended early (${cause})`));
      child.once('message', (answer) => resolve(answer as ToolResult | string));
      child.once('error', fail).once('exit', (code, signal) => fail(signal ?? `status ${code}`));
      child.send(request, () => {});
    });
  } finally {
    for (const event of ['message', 'error', 'exit']) child.removeAllListeners(event);
  }
}

/** Runs a tool in a child process, once one is free. */
export async function runInProcess(request: ToolRequest): Promise<ToolResult> {
  while (running === MAX_PROCESSES) await new Promise<void>((resolve) => waiting.push(resolve));
  running++;
  try {
    const child = take();
    const answer = await ask(child, request);
    if (typeof answer === 'string') {
      child.kill();
      throw refusal(answer, installCommand());
    }
    putBack(child);
    return answer;
  } finally {
    running--;
    waiting.shift()?.();
  }
}
