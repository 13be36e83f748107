import { batch, computed, effect, signal } from '@preact/signals';
import { transfer } from 'comlink';
import type { RawLayout } from '../../shared/messages.js';
import { fileSetup } from '../../shared/presets.js';
import type { Setup } from '../../shared/setup.js';
import { fetchesFor, placedShape } from '../../shared/shape.js';
import type { Reading } from '../../worker/read-files.js';
import { addInputs } from '../code/draft.js';
import { sampler } from './explore.js';
import { notice, showFailure } from './notices.js';
import { explore, type OpenFile, openFile, place, setup, update } from './store.js';
import { type Helper, startWorker } from './workers.js';

/** The name of the file that is being read. */
export const fileBeingRead = signal<string | undefined>();
/** A file without a header, for which the user has yet to give a shape and a type. */
export const rawRequest = signal<{ files: File[]; name: string; bytes: number; problem?: string } | undefined>();
/** Whether files are being held over the page. */
export const filesOverPage = signal(false);

/** The settings of a link that waits for its file, and the built-in texture that was on show when it came. */
export const awaited = signal<{ setup: Setup; over: Setup['texture'] } | undefined>();

let reader: Helper | undefined;
let lastFileSetup: Setup | undefined;

/** Holds a link's settings until the user gives the file that they were made for. */
export function awaitFile(linked: Setup): void {
  awaited.value = { setup: linked, over: setup.value.texture };
  const title = `This link was made with a file, “${linked.file}”.`;
  notice.value = {
    tone: 'info',
    title,
    text: 'Links hold no texels. Open that file here, and the settings will apply.',
  };
}

/** Stops reading a file. A decoder cannot be interrupted, so its worker is ended. */
export function cancelReading(): void {
  reader?.stop();
  reader = undefined;
  fileBeingRead.value = undefined;
}

/** Goes back from a built-in texture to the open file, with the settings that it last had. */
export function returnToFile(): void {
  if (lastFileSetup) explore(lastFileSetup);
}

type Texture = Extract<Reading, { kind: 'texture' }>;

/** Reads a file in a worker of its own, and has the sampler keep its texels. */
async function load(files: File[], raw?: RawLayout, frame = 0) {
  cancelReading();
  fileBeingRead.value = files[0].name;
  reader = startWorker('reader');
  const reading = await reader.service.readFiles(files, raw, frame).finally(cancelReading);
  if (reading.kind !== 'texture') return reading;
  const { name, host } = reading;
  const buffers = [...new Set(host.levels.map((level) => level.buffer))];
  const { resource, ...info } = await sampler.keepFile(transfer(host, buffers));
  return { ...reading, resource, file: { name, info, files, raw, frame, frames: host.frames ?? 1 } };
}

function adopt({ file, resource, notes, greyAlpha }: Texture & Pick<Setup, 'resource'> & { file: OpenFile }): void {
  const { name, info } = file;
  const own: Setup = { ...fileSetup(name, info, resource), ...(greyAlpha && { colouring: 'greyAlpha' }) };
  const linked = awaited.value?.setup;
  // A file is often renamed on its way, so any file that the link's fetch can read will do.
  const fits = linked && (linked.file === name || fetchesFor(placedShape(linked, info.shape)).includes(linked.fetch));
  openFile.value = file;
  notice.value = notes.length > 0 ? { tone: 'info', title: 'The file is open.', text: notes.join(' ') } : undefined;
  explore(fits ? { ...linked, file: name, frame: Math.min(linked.frame, file.frames - 1) } : own);
  if (fits) awaited.value = undefined;
  if (!linked || linked.file === name) return;
  notice.value = {
    tone: 'info',
    title: fits
      ? 'The link’s settings are applied to this file.'
      : 'The link’s settings do not suit this file’s shape.',
    text: [`They were made for “${linked.file}”${fits ? '' : ', and still wait for it'}.`, ...notes].join(' '),
    action: fits ? { label: 'Use the usual settings', run: () => explore(own) } : undefined,
  };
}

/** Reads a file and explores it. If that fails, the user is told and nothing else changes. */
export async function openFiles(files: File[], raw?: RawLayout): Promise<void> {
  if (files.length === 0) return;
  rawRequest.value = undefined;
  try {
    const reading = await load(files, raw);
    if (reading.kind === 'texture') batch(() => adopt(reading));
    else if (reading.kind === 'raw') rawRequest.value = { files, ...reading };
    else if (raw) rawRequest.value = { files, name: files[0].name, bytes: files[0].size, problem: reading.message };
    else notice.value = { tone: 'error', title: reading.message, text: reading.help };
  } catch (error) {
    showFailure(error, `${files[0].name} cannot be opened.`);
  }
}

async function readFrame(open: OpenFile, frame: number): Promise<void> {
  const reading = await load(open.files, open.raw, frame);
  if (reading.kind === 'texture') openFile.value = reading.file;
  if (reading.kind !== 'refused') return;
  notice.value = { tone: 'error', title: reading.message };
  update({ frame: open.frame });
}

/** From now on, remembers the open file's settings, and reads whichever of its frames they name. */
export function followOpenFile(): void {
  effect(() => void (setup.value.file && (lastFileSetup = setup.value)));
  const wanted = computed(() => (setup.value.file ? setup.value.frame : undefined));
  effect(() => {
    const [open, frame] = [openFile.value, wanted.value];
    if (open && frame !== undefined && frame !== open.frame) readFrame(open, frame).catch(showFailure);
  });
}

/** Makes the whole page a place to drop files. */
export function acceptDroppedFiles(): void {
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    filesOverPage.value = true;
  });
  addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) filesOverPage.value = false;
  });
  addEventListener('drop', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    filesOverPage.value = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    const forProgram = place.value.page === 'code' || files.some(({ name }) => name.endsWith('.cu'));
    (forProgram ? addInputs(files) : openFiles(files)).catch(showFailure);
  });
}
