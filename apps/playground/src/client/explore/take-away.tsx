import { useState } from 'preact/hooks';
import type { Programs } from '../../shared/messages.js';
import { openProgram } from '../code/draft.js';
import { run } from '../code/running.js';
import { refusal } from '../state/explore.js';
import { link } from '../state/links.js';
import { setup } from '../state/store.js';
import { programs, save, savePicture, takingAway } from '../state/take-away.js';
import { Code } from '../components/code.js';
import { CopyButton } from '../components/copy-button.js';
import { Dialog } from '../components/dialog.js';
import { Segments } from '../components/fields.js';
import { Icon } from '../components/icon.js';

const LANGUAGES = {
  cuda: { name: 'CUDA C++', file: 'fetch.cu' },
  typescript: { name: 'TypeScript', file: 'fetch.ts' },
};

function Exports({ written }: { written: Programs }) {
  const [language, setLanguage] = useState<keyof Programs>('cuda');
  const { name, file } = LANGUAGES[language];
  const runHere = () => {
    openProgram('own', written.cuda);
    run();
  };
  return (
    <>
      <div class="row-controls">
        <input
          type="text"
          readOnly
          aria-label="Link"
          value={link.value}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton label="Copy link" text={() => link.value} />
      </div>
      <p class="hint">
        The link holds every setting, the view and the point.
        {setup.value.file && ' It holds your file’s name but not its texels, so send the file along.'}
      </p>
      <div class="export-bar">
        <Segments
          label="Language"
          value={language}
          options={['cuda', 'typescript']}
          name={(key) => LANGUAGES[key].name}
          onChange={setLanguage}
        />
        <button type="button" class="button" disabled={refusal.value !== undefined} onClick={savePicture}>
          Save PNG
        </button>
        <button type="button" class="button" onClick={() => save(file, new Blob([written[language]]))}>
          Save {file}
        </button>
        {language === 'cuda' && (
          <button type="button" class="button" title="On the Code page" onClick={runHere}>
            Run it here
          </button>
        )}
        <CopyButton label="Copy code" text={() => written[language]} />
      </div>
      <Code label={`${name} program`} text={written[language]} />
    </>
  );
}

/** The button and dialog that give the set-up as a link, as programs and as a picture. */
export function TakeAway() {
  return (
    <div class="take-away">
      <button type="button" class="button" onClick={() => (takingAway.value = true)}>
        <Icon name="share" />
        <span>Take it away</span>
      </button>
      {programs.value && (
        <Dialog title="Take it away" onClose={() => (takingAway.value = false)}>
          <Exports written={programs.value} />
        </Dialog>
      )}
    </div>
  );
}
