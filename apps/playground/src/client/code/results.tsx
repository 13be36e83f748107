import { useComputed } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { roundedText } from '../../shared/numbers.js';
import { summaryOf } from '../../shared/shape.js';
import { PictureCanvas } from '../components/picture-canvas.js';
import { openFiles } from '../state/files.js';
import { save } from '../state/take-away.js';
import { busy, marked, output, type Phase, phase, written } from './running.js';

const MOST_LISTED_FILES = 200;
/** A picture narrower than this is enlarged, and then keeps its pixels sharp. */
const SMALL_PICTURE = 256;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

function describe(now: Phase): string {
  switch (now.step) {
    case 'idle':
      return 'Not run yet';
    case 'start':
      return 'Starting…';
    case 'download':
      return `Fetching the compiler: ${megabytes(now.loaded)} of ${megabytes(now.total)} MB`;
    case 'prepare':
      return 'Preparing CUDA’s headers, once…';
    case 'compile':
      return `Compiling ${now.file}…`;
    case 'link':
      return 'Linking…';
    case 'run':
      return 'Running…';
    case 'stopped':
      return 'Stopped';
    case 'failed':
      return now.message;
    case 'ended':
      if (now.status === undefined) return 'It does not compile';
      return `Ended with status ${now.status} after ${now.seconds.toFixed(1)} s`;
  }
}

/** What the last Run is doing, or how it ended. */
export function RunStatus() {
  const now = phase.value;
  const errors = marked.value.marks.filter(({ severity }) => severity === 'error').length;
  const failed = now.step === 'failed' || (now.step === 'ended' && (now.status !== 0 || errors > 0));
  return (
    <div class={failed ? 'run-status error' : 'run-status'} data-testid="run-status">
      <span role="status" aria-busy={now.step === 'download'}>
        {describe(now)}
        {now.step === 'ended' && errors > 0 && `: ${errors} ${errors === 1 ? 'error' : 'errors'}`}
      </span>
      {now.step === 'download' && <progress aria-label="Fetching the compiler" value={now.loaded / now.total} />}
      {now.step !== 'download' && busy.value && <progress aria-label="Working" />}
    </div>
  );
}

function WrittenFile({ index }: { index: number }) {
  const { file, preview: { info, range, problem, picture: shown } = {} } = written.value[index];
  const picture = useComputed(() => written.value[index]?.preview?.picture);
  const details = [
    info ? summaryOf(info) : `${file.size.toLocaleString('en')} bytes`,
    shown && info && info.shape.depth > 1 && 'middle slice',
    range && `shown from ${range.map((end) => roundedText(end)).join(' to ')}`,
  ];
  return (
    <figure class={shown && shown.width < SMALL_PICTURE ? 'written small' : 'written'}>
      {shown && <PictureCanvas picture={picture} label={file.name} />}
      <figcaption>
        <p>
          <b>{file.name}</b> <span class="hint">{problem ?? details.filter(Boolean).join(', ')}</span>
        </p>
        {info && (
          <button type="button" class="button" title="Open it as a texture" onClick={() => openFiles([file])}>
            Inspect
          </button>
        )}
        <button type="button" class="button" onClick={() => save(file.name, file)}>
          Save
        </button>
      </figcaption>
    </figure>
  );
}

/** What the program printed and wrote. */
export function Results() {
  const text = useRef<HTMLPreElement>(null);
  const pieces = output.value;
  useEffect(() => {
    if (phase.peek().step === 'run' || pieces.at(-1)?.text.includes('printed more than'))
      text.current?.scrollTo({ top: 1e9 });
  }, [pieces]);
  const files = written.value;
  return (
    <div class="results">
      {phase.value.step === 'idle' && (
        <div class="first-run">
          <p>
            Paste a CUDA C++ program, or take one of ours, and press Run. Mistakes are marked on their lines, and any
            PGM, PPM or .npy file that it writes is shown here.
          </p>
          <p class="hint">
            It all happens on this device, with no GPU. The first Run fetches the compiler, 104 MB, from this site.
          </p>
        </div>
      )}
      {pieces.length > 0 && (
        <pre ref={text} class="output" tabIndex={0} role="region" aria-label="Output">
          {pieces.map(({ stream, text }, index) => (
            <span key={index} class={stream}>
              {text}
            </span>
          ))}
        </pre>
      )}
      {files.slice(0, MOST_LISTED_FILES).map(({ file }, index) => (
        <WrittenFile key={`${index} ${file.name}`} index={index} />
      ))}
      {files.length > MOST_LISTED_FILES && <p class="hint">And {files.length - MOST_LISTED_FILES} more files.</p>}
    </div>
  );
}
