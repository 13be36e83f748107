import { batch, computed, signal } from '@preact/signals';
import { BLANK_DRAFT, type Draft, MAIN_FILE, type ProgramName } from '../../shared/code.js';
import { notice } from '../state/notices.js';
import { goTo, place } from '../state/store.js';

/** The most that the input files may hold together. The worker and the program each keep a copy. */
const MOST_INPUT_BYTES = 256 * 2 ** 20;

const PROGRAM_FILES = import.meta.glob<string>(['../../programs/*.cu', '../../../../examples/cuda/*.cu'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** What the user has typed. */
export const draft = signal<Draft>(BLANK_DRAFT);
/** The files that the program finds in its folder. */
export const inputs = signal<File[]>([]);

/** How many times a program has been opened. */
export const openings = signal(0);

const original = computed(() => {
  const ending = `/${place.value.program}.cu`;
  return Object.entries(PROGRAM_FILES).find(([path]) => path.endsWith(ending))?.[1] ?? '';
});

/** The editor's text. */
export const source = computed(() => draft.value.source ?? original.value);

/** Takes a change from the editor. */
export function editSource(text: string): void {
  if (text !== source.value) draft.value = { ...draft.value, source: text === original.value ? undefined : text };
}

/** Shows a program on the Code page. `text` is the source of one that is not built in. */
export function openProgram(program: ProgramName, text?: string): void {
  batch(() => {
    goTo({ page: 'code', program });
    draft.value = { ...BLANK_DRAFT, source: text };
    openings.value++;
  });
}

/** Gives the program files to read. A .cu file that has a `main` opens in the editor instead. */
export async function addInputs(files: File[]): Promise<void> {
  const names = new Set(files.map(({ name }) => name));
  let all = [...inputs.value.filter(({ name }) => !names.has(name)), ...files];
  if (all.reduce((sum, { size }) => sum + size, 0) > MOST_INPUT_BYTES) {
    const title = `A program’s files may hold ${MOST_INPUT_BYTES / 2 ** 20} MiB in all.`;
    notice.value = { tone: 'error', title, text: 'The command subtexel run has no such limit.' };
    return;
  }
  for (const file of files.filter(({ name }) => name.endsWith('.cu'))) {
    const text = await file.text();
    if (file.name !== MAIN_FILE && !/\bmain\s*\(/.test(text)) continue;
    openProgram('own', text);
    all = all.filter((other) => other !== file);
    break;
  }
  inputs.value = all;
  if (place.value.page !== 'code') goTo({ page: 'code' });
}
