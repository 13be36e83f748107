import { INPUT_EXTENSIONS } from '@subtexel/io';
import { BUILT_INS } from '../../shared/built-ins/index.js';
import { LIMITS } from '../../shared/limits.js';
import { builtInSetup } from '../../shared/presets.js';
import { BUILT_IN_NAMES, CHANNEL_TYPES, RESOURCES } from '../../shared/setup.js';
import { isPlain, isRow, layerCount, type TextureInfo } from '../../shared/shape.js';
import { openFiles, returnToFile } from '../state/files.js';
import { moveTo } from '../state/navigation.js';
import { explore, openFile, setup, textureInfo } from '../state/store.js';
import { bind } from './bind.js';
import { Row, Section, Segments, Select, Slider } from './fields.js';

function summaryOf({ format, shape }: TextureInfo): string {
  const sizes = [shape.width, shape.height, shape.depth].slice(0, isRow(shape) ? 1 : shape.kind === '3D' ? 3 : 2);
  const parts = [
    `${sizes.join(' × ')} ${format}`,
    shape.kind === 'cubemap' && '6 faces',
    shape.layered && `${layerCount(shape)} layers`,
    shape.levels > 1 && `${shape.levels} levels`,
  ];
  return parts.filter(Boolean).join(', ');
}

function FilePicker() {
  const pick = (input: HTMLInputElement) => {
    void openFiles([...(input.files ?? [])]);
    // Otherwise picking the same file again would not count as a change.
    input.value = '';
  };
  return (
    <label class="button" title={`Or drop one anywhere: ${INPUT_EXTENSIONS.join(' ')}`}>
      <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
      Open file…
    </label>
  );
}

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
        <FilePicker />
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
