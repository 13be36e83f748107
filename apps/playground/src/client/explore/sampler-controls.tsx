import { ADDRESS_MODES, FILTER_MODES, READ_MODES } from '@subtexel/core';
import { LIMITS } from '../../shared/limits.js';
import { CHANNEL_NAMES } from '../../shared/numbers.js';
import { shortName } from '../../shared/setup.js';
import { setup, shape, update } from '../state/store.js';
import { bind } from '../components/bind.js';
import { NumberInput, Row, Section, Segments, Select, Switch, VectorInput } from '../components/fields.js';

/** Every field of `cudaTextureDesc`, under its own name. */
export function SamplerControls() {
  const { addressMode } = setup.value;
  return (
    <>
      <Section title="Descriptor">
        <Row label="filterMode">
          <Segments {...bind('filterMode')} options={FILTER_MODES} />
        </Row>
        <Row label="addressMode (x, y, z)" stacked>
          {addressMode.map((mode, axis) => (
            <Select
              key={axis}
              label={`addressMode[${axis}]`}
              value={mode}
              options={ADDRESS_MODES}
              name={shortName}
              onChange={(chosen) =>
                update({ addressMode: Object.assign([...addressMode] as const, { [axis]: chosen }) })
              }
            />
          ))}
        </Row>
        <Row label="readMode" stacked>
          <Segments {...bind('readMode')} options={READ_MODES} />
        </Row>
        <Row label="borderColor" stacked>
          <VectorInput {...bind('borderColor')} parts={CHANNEL_NAMES} limit={LIMITS.float} />
        </Row>
        <Switch {...bind('normalizedCoords')} />
        <Switch {...bind('sRGB')} />
        <Switch {...bind('seamlessCubemap')} />
      </Section>
      <Section title="Descriptor: mipmaps" open={shape.value.levels > 1}>
        <Row label="mipmapFilterMode">
          <Segments {...bind('mipmapFilterMode')} options={FILTER_MODES} />
        </Row>
        {(['mipmapLevelBias', 'minMipmapLevelClamp', 'maxMipmapLevelClamp', 'maxAnisotropy'] as const).map((field) => (
          <Row key={field} label={field}>
            <NumberInput {...bind(field)} limit={field === 'maxAnisotropy' ? LIMITS.anisotropy : LIMITS.float} />
          </Row>
        ))}
        <Switch {...bind('disableTrilinearOptimization')} />
      </Section>
    </>
  );
}
