import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { Mark } from '../shared/code.js';

/** A mark's message and fix, below its line. */
class Note extends WidgetType {
  constructor(private readonly mark: Mark) {
    super();
  }

  override eq(other: Note): boolean {
    return other.mark === this.mark;
  }

  toDOM(): HTMLElement {
    const { severity, message, help } = this.mark;
    const element = (tag: string, ...children: (Node | string)[]) => {
      const made = document.createElement(tag);
      made.append(...children);
      return made;
    };
    const note = element('div', element('p', element('b', severity), ` ${message}`));
    if (help) note.append(element('p', element('b', 'fix'), ` ${help}`));
    return Object.assign(note, { className: `line-note ${severity}`, role: 'note' });
  }
}

function decorate(marks: readonly Mark[], text: Text): DecorationSet {
  const ranges = marks.flatMap((mark) => {
    const { from, to } = text.line(Math.min(mark.line, text.lines));
    return [
      Decoration.line({ class: `marked-line ${mark.severity}` }).range(from),
      Decoration.widget({ widget: new Note(mark), block: true, side: 1 }).range(to),
    ];
  });
  return Decoration.set(ranges, true);
}

/** Replaces the marks. */
export const setMarks = StateEffect.define<readonly Mark[]>();

/** The marks move with their lines, and a mark goes once its line is edited. */
export const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { changes, effects, startState, newDoc }) {
    const replacement = effects.find((effect) => effect.is(setMarks));
    if (replacement) return decorate(replacement.value, newDoc);
    const untouched = (position: number) => {
      const { from, to } = startState.doc.lineAt(position);
      return !changes.touchesRange(from, to);
    };
    return shown.update({ filter: untouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
