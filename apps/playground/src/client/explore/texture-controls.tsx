import { INPUT_EXTENSIONS } from '@subtexel/io';
import { BUILT_INS } from '../../shared/built-ins/index.js';
import { LIMITS } from '../../shared/limits.js';
import { builtInSetup } from '../../shared/presets.js';
import { BUILT_IN_NAMES, CHANNEL_TYPES, RESOURCES } from '../../shared/setup.js';
import { isPlain, summaryOf } from '../../shared/shape.js';
import { openFiles, returnToFile } from '../state/files.js';
import { moveTo } from '../state/navigation.js';
import { explore, openFile, setup, textureInfo } from '../state/store.js';
import { bind } from '../components/bind.js';
import { Row, Section, Segments, Select, Slider } from '../components/fields.js';
import { FilePicker } from '../components/file-picker.js';

/** Which texels there are, and where they are kept. */
export function TextureControls() {
  const { file, texture } = setup.value;
  const own = openFile.value;
  const info = textureInfo.value;
  return (
    <Section title="Texture">
      <div class="row-controls">
        <Select
          label="Texture"
          value={file ? 'file' : texture}
          options={own ? (['file', ...BUILT_IN_NAMES] as const) : BUILT_IN_NAMES}
          name={(name) => (name === 'file' ? `${own?.name}` : BUILT_INS[name].label)}
          onChange={(name) => (name === 'file' ? returnToFile() : explore(builtInSetup(name)))}
        />
        <FilePicker
          label="Open file…"
          title={`Or drop one anywhere: ${INPUT_EXTENSIONS.join(' ')}`}
          onPick={openFiles}
        />
      </div>
      <p class="hint" data-testid="texture-summary">
        {summaryOf(info)}
      </p>
      {file && own && own.frames > 1 && (
        <Slider
          {...bind('frame')}
          min={0}
          max={own.frames - 1}
          step={1}
          limit={{ ...LIMITS.frame, max: own.frames - 1 }}
        />
      )}
      {!file && (
        <Row label="channel type">
          <Select {...bind('channelType', 'channel type')} options={CHANNEL_TYPES} />
        </Row>
      )}
      {isPlain(info.shape) && (
        <Row label="resType">
          <Segments {...bind('resource', 'resType')} options={RESOURCES} onChange={moveTo} />
        </Row>
      )}
    </Section>
  );
}
