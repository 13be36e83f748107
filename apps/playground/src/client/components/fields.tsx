import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { describeLimit, type Limit, parseNumber } from '../../shared/limits.js';
import { shortName } from '../../shared/setup.js';

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** A titled group of controls that can be folded away. */
export function Section({
  title,
  open = true,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}) {
  return (
    <details class="section" open={open}>
      <summary>{title}</summary>
      <div class="section-body">{children}</div>
    </details>
  );
}

/** A caption beside or above its controls, which carry their own labels for assistive technology. */
export function Row({ label, stacked, children }: { label: string; stacked?: boolean; children: ComponentChildren }) {
  return (
    <div class={stacked ? 'row stacked' : 'row'}>
      <span class="caption">{label}</span>
      <div class="row-controls">{children}</div>
    </div>
  );
}

type Choice<Value> = Control<NoInfer<Value>> & { options: readonly Value[]; name?: (option: NoInfer<Value>) => string };

/** A few choices side by side. They are radio buttons, so arrow keys move between them. */
export function Segments<Value extends string>({ label, value, options, name = shortName, onChange }: Choice<Value>) {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          <span>{name(option)}</span>
        </label>
      ))}
    </div>
  );
}

/** One of many choices. */
export function Select<Value extends string | number>({
  label,
  value,
  options,
  name = String,
  onChange,
}: Choice<Value>) {
  return (
    <select aria-label={label} onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}>
      {options.map((option) => (
        <option key={option} value={option} selected={option === value}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}

/** A flag. */
export function Switch({ label, value, onChange }: Control<boolean>) {
  return (
    <label class="row">
      <span class="caption">{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A number. What is typed takes effect as soon as it is valid, and is left as typed until the field is left. */
export function NumberInput({ label, value, limit, onChange }: Control<number> & { limit: Limit }) {
  const [draft, setDraft] = useState<string>();
  const invalid = draft !== undefined && parseNumber(draft, limit) === undefined;
  const type = (text: string) => {
    setDraft(text);
    const typed = parseNumber(text, limit);
    if (typed !== undefined) onChange(typed);
  };
  return (
    <input
      type="text"
      class="number"
      autocomplete="off"
      spellcheck={false}
      aria-label={label}
      aria-invalid={invalid}
      title={invalid ? `This must be ${describeLimit(limit)}.` : label}
      value={draft ?? String(Number(value.toPrecision(10)))}
      onInput={(event) => type(event.currentTarget.value)}
      onBlur={() => setDraft(undefined)}
    />
  );
}

type Vector<Values> = Control<Values> & { parts: readonly string[]; limit: Limit };

/** Several numbers in a row, each with its name. */
export function VectorInput<Values extends readonly number[]>({
  label,
  value,
  parts,
  limit,
  onChange,
}: Vector<Values>) {
  return (
    <>
      {parts.map((part, index) => (
        <label key={part} class="part">
          <span aria-hidden="true">{part}</span>
          <NumberInput
            label={`${label} ${part}`}
            value={value[index]}
            limit={limit}
            onChange={(typed) => onChange(Object.assign([...value], { [index]: typed }) as readonly number[] as Values)}
          />
        </label>
      ))}
    </>
  );
}

type Ranged = Control<number> & { min: number; max: number; step: number; limit: Limit };

/** A slider over the useful values, and a number for the exact or unusual ones. */
export function Slider({ min, max, step, ...control }: Ranged) {
  return (
    <Row label={control.label} stacked>
      <input
        type="range"
        aria-label={`${control.label} slider`}
        min={min}
        max={max}
        step={step}
        value={control.value}
        onInput={(event) => control.onChange(event.currentTarget.valueAsNumber)}
      />
      <NumberInput {...control} />
    </Row>
  );
}
