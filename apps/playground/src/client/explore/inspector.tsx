import type { Explanation } from '@subtexel/core';
import { type Argument, probeArguments, texelsPerUnit } from '../../shared/fetch-arguments.js';
import { clamp, LIMITS } from '../../shared/limits.js';
import { CHANNEL_NAMES, channelsOf, exactText, hexText, roundedText } from '../../shared/numbers.js';
import type { Point } from '../../shared/setup.js';
import { isRow, type Shape } from '../../shared/shape.js';
import { inspection, refusal } from '../state/explore.js';
import { setup, shape, update } from '../state/store.js';
import { Row, Section, VectorInput } from '../components/fields.js';
import { Plot } from './plot.js';

function argumentText(value: Argument): string {
  const parts = channelsOf(value).map(exactText).join(', ');
  return typeof value === 'number' ? parts : `{${parts}}`;
}

function Swatch({ colour }: { colour: string }) {
  return <i class="swatch" style={{ '--colour': colour }} />;
}

/** The call, and its x and y to type over. */
function Call() {
  const [unitX, unitY] = texelsPerUnit(setup.value, shape.value);
  const { fetch, probe } = setup.value;
  const within = (position: number) => clamp(position, LIMITS.position.min, LIMITS.position.max);
  const parts = isRow(shape.value) ? ['x'] : ['x', 'y'];
  const args = probeArguments(setup.value, shape.value).map(([, value]) => argumentText(value));
  return (
    <>
      <p class="call" data-testid="call">
        <b>{fetch}</b>(tex, {args.join(', ')})
      </p>
      <Row label={shape.value.kind === 'cubemap' ? 'texels on the face' : 'point'}>
        <VectorInput<Point>
          label="Inspected"
          parts={parts}
          limit={LIMITS.position}
          value={[probe[0] / unitX, probe[1] / unitY]}
          onChange={([x, y]) => update({ probe: [within(x * unitX), within(y * unitY)] })}
        />
      </Row>
    </>
  );
}

function Result({ explanation: { result, bits, ideal }, swatch }: { explanation: Explanation; swatch: string }) {
  const ideals = channelsOf(ideal);
  return (
    <table class="result" aria-label="Result">
      <thead>
        <tr>
          <td>
            <Swatch colour={swatch} />
          </td>
          <th scope="col">hardware, bits</th>
          <th scope="col">ideal, difference</th>
        </tr>
      </thead>
      <tbody>
        {channelsOf(result).map((value, channel) => {
          const gap = value - ideals[channel];
          return (
            <tr key={channel}>
              <th scope="row">{CHANNEL_NAMES[channel]}</th>
              <td>
                <b>{exactText(value)}</b> <small>{hexText(bits[channel])}</small>
              </td>
              <td>
                {roundedText(ideals[channel], 9)} <small>{`${gap > 0 ? '+' : ''}${roundedText(gap, 3)}`}</small>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Taps({
  explanation: { taps },
  swatches,
  shape,
}: {
  explanation: Explanation;
  swatches: string[];
  shape: Shape;
}) {
  const axes = shape.depth > 1 ? 3 : isRow(shape) ? 1 : 2;
  return (
    <table class="taps" aria-label="Taps">
      <thead>
        <tr>
          <th scope="col">texel</th>
          {shape.levels > 1 && <th scope="col">level</th>}
          <th scope="col">value</th>
          <th scope="col">weight / 256</th>
        </tr>
      </thead>
      <tbody>
        {taps.map(({ x, y, z, level, weight, value, border }, index) => (
          <tr key={index} class={weight === 0 ? 'unweighted' : undefined}>
            <td>{border ? 'border' : [x, y, z].slice(0, axes).join(', ')}</td>
            {shape.levels > 1 && <td>{level}</td>}
            <td class="tap-value">
              <Swatch colour={swatches[index]} />
              <span>
                {channelsOf(value)
                  .map((part) => roundedText(part, 7))
                  .join(' ')}
              </span>
            </td>
            <td class="tap-weight" style={{ '--share': weight / 256 }}>
              {roundedText(weight)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One fetch, from its arguments to its bits. */
export function Inspector() {
  const shown = inspection.value;
  return (
    <>
      <Section title="This fetch">
        <Call />
        {shown && <Result explanation={shown.explanation} swatch={shown.swatches.result} />}
        {refusal.value && <p class="hint">There is no fetch to follow until the mistake is mended.</p>}
      </Section>
      {shown && (
        <>
          <Section title="From coordinate to taps">
            <ol class="steps">
              {shown.explanation.steps.map(({ text }, index) => (
                <li key={index}>{text}</li>
              ))}
            </ol>
            <Taps explanation={shown.explanation} swatches={shown.swatches.taps} shape={shown.shape} />
          </Section>
          <Section title="Along a line">
            <Plot inspection={shown} trace="wide" />
            <Plot inspection={shown} trace="close" />
          </Section>
        </>
      )}
    </>
  );
}
