import { computed } from '@preact/signals';
import { MISTAKE_PROGRAMS } from '../../shared/code.js';
import { MISTAKE_NAMES, type MistakeName } from '../../shared/mistakes.js';
import { openProgram } from '../code/draft.js';
import { STORIES } from '../mistake-stories.js';
import { mended, mistakeRun } from '../state/gallery.js';
import { goTo, place } from '../state/store.js';
import { Code } from './code.js';
import { PictureCanvas } from './picture-canvas.js';
import { Problem } from './problem.js';

const output = computed(() => mistakeRun.value?.picture);

function Listing({ diff, fixed }: { diff: string; fixed: boolean }) {
  const lines = diff.split('\n').filter((line) => line.startsWith(' ') || line.startsWith(fixed ? '+' : '-'));
  const marked = (line: string) => (line.startsWith(' ') ? undefined : fixed ? 'mended' : 'faulty');
  return (
    <Code label="The program" text={lines.map((line) => `${line[0]} ${line.slice(1)}`).join('\n')} marked={marked} />
  );
}

function Mistake({ name }: { name: MistakeName }) {
  const { title, symptom, moral, diff } = STORIES[name];
  const fixed = mended.value === name;
  const program = MISTAKE_PROGRAMS[name];
  const run = mistakeRun.value;
  return (
    <article class="mistake">
      <header>
        <h2>{title}</h2>
        <p>{symptom}</p>
      </header>
      <div class="mistake-program">
        <Listing diff={diff} fixed={fixed} />
        <div class="row-controls">
          {' '}
          <button
            type="button"
            class={fixed ? 'button' : 'button primary'}
            onClick={() => (mended.value = fixed ? undefined : name)}
          >
            {fixed ? 'Break it again' : 'Apply the fix'}
          </button>
          <button type="button" class="button" onClick={() => openProgram(fixed ? `${program}.fixed` : program)}>
            Open a whole program
          </button>
        </div>
        <div role="status">
          {!run && <progress aria-label="Running" />}
          {run?.error && <Problem report={run.error} />}
          {run?.picture && (
            <div class="problem success">
              <p class="problem-title">
                <code>cudaSuccess</code>
              </p>
              <p>{moral}</p>
            </div>
          )}
        </div>
      </div>
      <figure class="mistake-output">
        <PictureCanvas picture={output} label={fixed ? 'The fixed program’s picture' : 'A black picture'} />
        <figcaption class="hint">
          {fixed ? 'The program’s output.' : 'With the error unchecked, a GPU leaves you only zeros.'}
        </figcaption>
      </figure>
    </article>
  );
}

/** The gallery of the five classic mistakes. */
export function MistakesPage() {
  const { mistake } = place.value;
  return (
    <main class="page gallery">
      <nav aria-label="Classic mistakes">
        <p class="hint">Five ways to get zeros from a texture. Each one runs here, and fails as CUDA does.</p>
        {MISTAKE_NAMES.map((name, index) => (
          <button key={name} type="button" aria-current={name === mistake} onClick={() => goTo({ mistake: name })}>
            <span aria-hidden="true">{index + 1}</span>
            <span>{STORIES[name].title}</span>
          </button>
        ))}
      </nav>
      <Mistake name={mistake} />
    </main>
  );
}
