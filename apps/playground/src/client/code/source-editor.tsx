import { effect, signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { CreateEditor } from '../../editor/editor.js';
// oxlint-disable-next-line import/default -- Vite bundles this as a separate script, and gives its address.
import editorScript from '../../editor/editor.js?worker&url';
import { editSource, source } from './draft.js';
import { marked } from './running.js';

/** There is one editor, so its undo history outlasts a visit to another page. */
const editor = signal<ReturnType<CreateEditor> | 'loading' | 'missing' | undefined>();

function adopt(event: Event): void {
  const made = (event as CustomEvent<CreateEditor>).detail(editSource);
  effect(() => made.setText(source.value));
  // Lines that were counted in another text would mark the wrong places.
  effect(() => made.setMarks(marked.value.source === source.peek() ? marked.value.marks : []));
  editor.value = made;
}

function loadEditor(): void {
  editor.value = 'loading';
  addEventListener('editor-loaded', adopt, { once: true });
  const script = Object.assign(document.createElement('script'), { src: editorScript });
  if (import.meta.env.DEV) script.type = 'module';
  script.addEventListener('error', () => (editor.value = 'missing'));
  document.head.append(script);
}

/** The editor. It is fetched the first time that it is shown. */
export function SourceEditor() {
  const host = useRef<HTMLDivElement>(null);
  const current = editor.value;
  useEffect(() => {
    if (current === undefined) loadEditor();
    if (typeof current === 'object') host.current?.append(current.element);
  }, [current]);
  return (
    <div class="editor">
      <div ref={host} />
      {current === 'loading' && <progress aria-label="Loading the editor" />}
      {current === 'missing' && (
        <p>
          The editor could not be fetched.{' '}
          <button type="button" class="button" onClick={loadEditor}>
            Try again
          </button>
        </p>
      )}
    </div>
  );
}
