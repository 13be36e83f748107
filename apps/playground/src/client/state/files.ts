import { batch, signal } from '@preact/signals';
import { transfer } from 'comlink';
import type { RawLayout } from '../../shared/messages.js';
import { fileSetup } from '../../shared/presets.js';
import type { Setup } from '../../shared/setup.js';
import type { Reading } from '../../worker/read-files.js';
import { sampler } from './explore.js';
import { notice, showFailure } from './notices.js';
import { explore, openFile } from './store.js';
import { type Helper, startWorker } from './workers.js';

/** The name of the file that is being read. */
export const fileBeingRead = signal<string | undefined>();
/** A file without a header, for which the user has yet to give a shape and a type. */
export const rawRequest = signal<{ files: File[]; name: string; bytes: number; problem?: string } | undefined>();
/** Whether files are being held over the page. */
export const filesOverPage = signal(false);

let reader: Helper | undefined;
let awaited: Setup | undefined;

/** Holds a link's settings until the user gives the file that they were made for. */
export function awaitFile(linked: Setup): void {
  awaited = linked;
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

async function adopt({ name, host, notes }: Extract<Reading, { kind: 'texture' }>): Promise<void> {
  const info = await sampler.keepFile(transfer(host, [...new Set(host.levels.map((level) => level.buffer))]));
  const opening = awaited?.file === name ? awaited : fileSetup(name, info);
  awaited = undefined;
  batch(() => {
    openFile.value = { info, setup: opening };
    notice.value = notes.length > 0 ? { tone: 'info', title: 'The file is open.', text: notes.join(' ') } : undefined;
    explore(opening);
  });
}

/** Reads a file and explores it. If that fails, the user is told and nothing else changes. */
export async function openFiles(files: File[], raw?: RawLayout): Promise<void> {
  if (files.length === 0) return;
  cancelReading();
  rawRequest.value = undefined;
  fileBeingRead.value = files[0].name;
  reader = startWorker('reader');
  try {
    const reading = await reader.service.readFiles(files, raw).finally(cancelReading);
    if (reading.kind === 'texture') await adopt(reading);
    else if (reading.kind === 'raw') rawRequest.value = { files, ...reading };
    else if (raw) rawRequest.value = { files, name: files[0].name, bytes: files[0].size, problem: reading.message };
    else notice.value = { tone: 'error', title: reading.message, text: reading.help };
  } catch (error) {
    showFailure(error, `${files[0].name} cannot be opened.`);
  }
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
    void openFiles([...(event.dataTransfer?.files ?? [])]);
  });
}
