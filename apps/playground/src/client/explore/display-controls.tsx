import { channelCount } from '../../shared/display.js';
import { LIMITS } from '../../shared/limits.js';
import { COLOURINGS, type Setup } from '../../shared/setup.js';
import { setup, textureInfo } from '../state/store.js';
import { bind } from '../components/bind.js';
import { Row, Section, Select, Slider, VectorInput } from '../components/fields.js';

/** How fetched values are shown. None of this changes what a fetch returns. */
export function DisplayControls() {
  const channels = channelCount(setup.value, textureInfo.value.format);
  const names: Partial<Record<Setup['colouring'], string>> =
    channels === 1
      ? { rgba: 'Grey', x: 'False colour' }
      : { rgba: 'Colour', rgb: 'Colour, no alpha', greyAlpha: 'Grey with alpha' };
  const suits = (colouring: Setup['colouring'], index: number) =>
    colouring === 'rgb' ? channels === 4 : colouring === 'greyAlpha' ? channels === 2 : index < 2 + channels;
  const offered = COLOURINGS.filter((name, index) => name === setup.value.colouring || suits(name, index));
  return (
    <Section title="Display" open={false}>
      <Row label="colours">
        <Select {...bind('colouring', 'colours')} options={offered} name={(name) => names[name] ?? `Only ${name}`} />
      </Row>
      <Row label="values shown as" stacked>
        <VectorInput {...bind('range', 'value shown as')} parts={['dark', 'bright']} limit={LIMITS.float} />
      </Row>
      <p class="hint">With equal values, the data decides.</p>
      <Slider {...bind('angle', 'angle in degrees')} {...LIMITS.angle} step={1} limit={LIMITS.angle} />
    </Section>
  );
}
