import { CopyButton } from '../components/copy-button.js';
import { FilePicker } from '../components/file-picker.js';
import { IconButton } from '../components/icon.js';
import { link } from '../state/links.js';
import { addInputs, draft, inputs } from './draft.js';
import { ProgramList, ProgramMenu } from './program-list.js';
import { Results, RunStatus } from './results.js';
import { busy, run, stop } from './running.js';
import { SourceEditor } from './source-editor.js';

function Inputs() {
  return (
    <div class="inputs">
      <input
        type="text"
        aria-label="Arguments"
        placeholder="Arguments"
        autocapitalize="off"
        spellcheck={false}
        value={draft.value.args}
        onInput={(event) => (draft.value = { ...draft.value, args: event.currentTarget.value })}
      />
      <FilePicker
        label="Add files…"
        title="Or drop them anywhere. The program opens them by name."
        onPick={addInputs}
      />
      {inputs.value.length > 0 && (
        <ul aria-label="Input files">
          {inputs.value.map((file) => (
            <li key={file.name}>
              <code>{file.name}</code>
              <IconButton
                name="close"
                label={`Remove ${file.name}`}
                onClick={() => (inputs.value = inputs.value.filter((other) => other !== file))}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function runOnShortcut({ key, ctrlKey, metaKey }: KeyboardEvent): void {
  if (key === 'Enter' && (ctrlKey || metaKey)) run();
}

/** An editor for CUDA C++, and what its program prints and draws. */
export function CodePage() {
  return (
    <main class="code-page" onKeyDown={runOnShortcut}>
      <ProgramList />
      <div class="code-bar">
        <button type="button" class="button primary" title="Ctrl+Enter or ⌘+Enter" onClick={run}>
          Run
        </button>
        <button type="button" class="button" disabled={!busy.value} onClick={stop}>
          Stop
        </button>
        <ProgramMenu />
        <CopyButton label="Copy link" text={() => link.value} plain failure="Copy the address" />
      </div>
      <SourceEditor />
      <section class="run-panel" aria-label="Run">
        <RunStatus />
        <div class="run-details">
          <Results />
          <Inputs />
        </div>
      </section>
    </main>
  );
}
