import { FETCHES, type FetchName } from '@subtexel/core';
import { FACES } from '../../shared/cube.js';
import { LIMITS } from '../../shared/limits.js';
import { CHANNEL_NAMES } from '../../shared/numbers.js';
import { fetchesFor, layerCount, takes } from '../../shared/shape.js';
import { setup, shape, update } from '../state/store.js';
import { bind } from '../components/bind.js';
import { Row, Section, Select, Slider, VectorInput } from '../components/fields.js';

function FetchSelect() {
  const suitable = fetchesFor(shape.value);
  const others = (Object.keys(FETCHES) as FetchName[]).filter((name) => !suitable.includes(name));
  const group = (label: string, names: FetchName[]) => (
    <optgroup label={label}>
      {names.map((name) => (
        <option key={name} value={name} selected={name === setup.value.fetch}>
          {name}({FETCHES[name].args.join(', ')})
        </option>
      ))}
    </optgroup>
  );
  return (
    <select aria-label="Fetch function" onChange={(event) => update({ fetch: event.currentTarget.value as FetchName })}>
      {group('For this texture', suitable)}
      {group('For other shapes', others)}
    </select>
  );
}

/** The fetch function, and those of its arguments that the picture's x and y do not give. */
export function FetchControls() {
  const { fetch } = setup.value;
  const { kind, depth, levels } = shape.value;
  return (
    <Section title="Fetch">
      <FetchSelect />
      {kind === '3D' && (
        <Slider
          {...bind('slice', 'slice (z in texels)')}
          min={-2}
          max={depth + 2}
          step={0.25}
          limit={LIMITS.position}
        />
      )}
      {kind === 'cubemap' && (
        <Row label="face in view">
          <Select {...bind('face', 'face in view')} options={[...FACES.keys()]} name={(face) => FACES[face].name} />
        </Row>
      )}
      {takes(fetch, 'layer') && (
        <Slider {...bind('layer')} min={0} max={layerCount(shape.value) - 1} step={1} limit={LIMITS.layer} />
      )}
      {takes(fetch, 'level') && (
        <Slider {...bind('level')} min={0} max={levels - 1} step={1 / 16} limit={LIMITS.float} />
      )}
      {takes(fetch, 'comp') && (
        <Row label="comp">
          <Select
            {...bind('comp')}
            options={[...CHANNEL_NAMES.keys()]}
            name={(comp) => `${comp} (${CHANNEL_NAMES[comp]})`}
          />
        </Row>
      )}
      {takes(fetch, 'dPdx') &&
        (['dPdx', 'dPdy'] as const).map((gradient) => (
          <Row key={gradient} label={`${gradient} in texels`}>
            <VectorInput {...bind(gradient)} parts={['x', 'y']} limit={LIMITS.position} />
          </Row>
        ))}
    </Section>
  );
}
