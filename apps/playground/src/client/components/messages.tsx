import { useState } from 'preact/hooks';
import { cancelReading, fileBeingRead, filesOverPage, openFiles, rawRequest } from '../state/files.js';
import { notice } from '../state/notices.js';
import { place } from '../state/store.js';
import { Dialog } from './dialog.js';
import { IconButton } from './icon.js';

function RawDialog() {
  // Kept while the dialog is shut, so that a wrong guess can be corrected.
  const [layout, setLayout] = useState({ shape: '', type: 'uchar' });
  const request = rawRequest.value;
  if (!request) return null;

  const field = (name: keyof typeof layout, label: string) => (
    <label class="row stacked">
      <span class="caption">{label}</span>
      <input
        type="text"
        required
        autofocus={name === 'shape'}
        value={layout[name]}
        onInput={(event) => setLayout({ ...layout, [name]: event.currentTarget.value })}
      />
    </label>
  );
  const submit = (event: Event) => {
    event.preventDefault();
    void openFiles(request.files, layout);
  };
  return (
    <Dialog title="What is in this file?" onClose={() => (rawRequest.value = undefined)}>
      <form onSubmit={submit}>
        <p>
          {request.name} has {request.bytes.toLocaleString('en')} bytes, and no header that the playground knows. If it
          holds raw texels, say how they lie.
        </p>
        {field('shape', 'Shape, width first: 640x480 or 32x32x32')}
        {field('type', 'Type: uchar, ushort, float, uchar4, half2…')}
        {request.problem && (
          <p class="problem error" role="alert">
            {request.problem}
          </p>
        )}
        <button type="submit" class="button primary">
          Open
        </button>
      </form>
    </Dialog>
  );
}

/** What floats over every page: notices, a file's progress, the drop target and the question about a raw file. */
export function Messages() {
  const shown = notice.value;
  return (
    <>
      <div class="notices" aria-live="polite">
        {shown && (
          <div class={`notice ${shown.tone}`} data-testid="notice">
            <p>
              <b>{shown.title}</b> {shown.text}
              {shown.action && (
                <button type="button" class="button" onClick={() => (shown.action?.run(), (notice.value = undefined))}>
                  {shown.action.label}
                </button>
              )}
            </p>
            <IconButton name="close" label="Dismiss" onClick={() => (notice.value = undefined)} />
          </div>
        )}
        {fileBeingRead.value !== undefined && (
          <div class="notice">
            <p>
              Reading {fileBeingRead.value}… <progress aria-label="Reading" />
            </p>
            <IconButton name="close" label="Stop reading" onClick={cancelReading} />
          </div>
        )}
      </div>
      {filesOverPage.value && (
        <div class="drop-target">
          {place.value.page === 'code'
            ? 'Drop a .cu file, or files for the program to read. They stay on this device.'
            : 'Drop an image, a volume or a table. It stays on this device.'}
        </div>
      )}
      <RawDialog />
    </>
  );
}
