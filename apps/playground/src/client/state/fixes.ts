import type { Report, TextureDesc } from '@subtexel/core';
import { sameValue, type Sampler, type Setup, shortName, ZERO_SAMPLER } from '../../shared/setup.js';

/** A change of settings that mends a mistake, and what to call it on a button. */
export interface Fix {
  label: string;
  changes: Partial<Setup>;
}

/** A descriptor's fields in the playground's form, where flags are booleans and lists are whole. */
function samplerChanges(texDesc: TextureDesc): Partial<Sampler> {
  const entries = Object.entries(texDesc).map(([field, value]: [string, unknown]) => {
    const zero = ZERO_SAMPLER[field as keyof Sampler];
    if (typeof zero === 'object' && Array.isArray(value)) return [field, zero.map((item, i) => value[i] ?? item)];
    return [field, typeof zero === 'boolean' ? Boolean(value) : value];
  });
  return Object.fromEntries(entries);
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return value.map(describe).join(', ');
  return typeof value === 'boolean' ? String(Number(value)) : shortName(String(value));
}

/** The library's fix for a report, as far as the playground's settings can carry it out. */
export function fixFor({ fix = {} }: Report, setup: Setup): Fix | undefined {
  const wanted: Partial<Setup> = {
    ...samplerChanges(fix.texDesc ?? {}),
    fetch: fix.fetch,
    resource: fix.resType?.endsWith('Array') ? 'array' : undefined,
  };
  const entries = Object.entries(wanted).filter(
    ([field, value]) => value !== undefined && !sameValue(value, setup[field as keyof Setup]),
  );
  if (entries.length === 0) return undefined;
  const label = `Set ${entries.map(([field, value]) => `${field} to ${describe(value)}`).join(' and ')}`;
  return { label, changes: Object.fromEntries(entries) };
}
