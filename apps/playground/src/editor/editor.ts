// A script of its own, which only the Code page loads. It hands over `createEditor` in an event, because a page that
// was opened from a disk cannot import modules.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Mark } from '../shared/code.js';
import { marksField, setMarks } from './marks.js';

function createEditor(onChange: (text: string) => void) {
  const view = new EditorView({
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      cpp(),
      syntaxHighlighting(classHighlighter),
      marksField,
      EditorView.lineWrapping,
      // The page runs the program on Mod-Enter, and takes dropped files.
      keymap.of([
        { key: 'Mod-Enter', run: () => true },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        indentWithTab,
      ]),
      EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes('Files') }),
      EditorView.contentAttributes.of({ 'aria-label': 'CUDA source' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  return {
    element: view.dom,

    /** Replaces the text, in a step that the user can undo. */
    setText(text: string): void {
      const { doc } = view.state;
      if (text === doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert: text },
        selection: { anchor: 0 },
        scrollIntoView: true,
      });
    },

    /** Shows marks on their lines, and scrolls to the first error, or else the first warning. */
    setMarks(marks: readonly Mark[]): void {
      const { doc } = view.state;
      const first = marks.find(({ severity }) => severity === 'error') ?? marks[0];
      const scroll =
        first &&
        EditorView.scrollIntoView(doc.line(Math.min(first.line, doc.lines)).from, {
          y: 'start',
          yMargin: view.dom.clientHeight / 5,
        });
      view.dispatch({ effects: [setMarks.of(marks), ...(scroll ? [scroll] : [])] });
    },
  };
}

/** What the `editor-loaded` event carries. */
export type CreateEditor = typeof createEditor;

dispatchEvent(new CustomEvent<CreateEditor>('editor-loaded', { detail: createEditor }));
