import { CompileError, prepareProgram, runProgram } from '@subtexel/compiler';
import { MAIN_FILE } from '../shared/code.js';
import { marksOfFinding, marksOfMessages } from './marks.js';
import type { Job, JobEvent, Printed } from './protocol.js';

/** A program that prints more is ended. */
const MOST_OUTPUT_BYTES = 2 ** 20;
/** So many pieces of output are sent at once. Later ones are gathered, so that a flood cannot stall the page. */
const PROMPT_PIECES = 2000;
const GATHER_MILLISECONDS = 50;

// Streaming compilation refuses a file that is not served as application/wasm, which plain file servers may not do.
WebAssembly.compileStreaming = async (source) => {
  const response = await source;
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
};

function send(event: JobEvent): void {
  postMessage(event);
}

/** A running program holds this thread, so no timer can send its output. Each piece decides for itself. */
class Printer {
  private pieces: Printed[] = [];
  private count = 0;
  private sentAt = 0;

  print(stream: Printed['stream'], text: string): void {
    this.pieces.push({ stream, text });
    if (this.count++ < PROMPT_PIECES || performance.now() - this.sentAt > GATHER_MILLISECONDS) this.flush();
  }

  flush(): void {
    send({ kind: 'output', pieces: this.pieces.splice(0) });
    this.sentAt = performance.now();
  }
}

async function filesOf({ source, inputs }: Job): Promise<Record<string, string | Uint8Array>> {
  const read = inputs.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const);
  return { ...Object.fromEntries(await Promise.all(read)), [MAIN_FILE]: source };
}

async function build(job: Job): Promise<void> {
  try {
    const files = await filesOf(job);
    const prepared = await prepareProgram({ files, onProgress: (progress) => send({ kind: 'progress', progress }) });
    send({ kind: 'marks', marks: marksOfMessages(prepared.warnings.join('\n')) });
    send({ kind: 'prepared', prepared });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    send({ kind: 'output', pieces: [{ stream: 'stderr', text: error.message.slice(0, MOST_OUTPUT_BYTES) }] });
    send({ kind: 'marks', marks: marksOfMessages(error.message) });
    send({ kind: 'ended', files: [] });
  }
}

async function run(job: Job): Promise<void> {
  const printer = new Printer();
  const { status, files } = await runProgram({
    files: await filesOf(job),
    prepared: job.prepared,
    args: job.args,
    maxOutputBytes: MOST_OUTPUT_BYTES,
    onStdout: (text) => printer.print('stdout', text),
    onStderr: (text) => printer.print('stderr', text),
    onDiagnostic: (finding) => send({ kind: 'marks', marks: marksOfFinding(finding) }),
  }).finally(() => printer.flush());
  const written = Object.entries(files).map(([name, bytes]) => new File([bytes as Uint8Array<ArrayBuffer>], name));
  send({ kind: 'ended', status, files: written });
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  (job.prepared ? run(job) : build(job)).catch((error: unknown) =>
    send({ kind: 'failed', message: error instanceof Error ? error.message : String(error) }),
  );
});
