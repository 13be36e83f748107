import type { Setup } from '../../shared/setup.js';
import { setup, update } from '../state/store.js';

/** The props that tie a control to one field of the set-up. */
export function bind<Field extends keyof Setup>(field: Field, label: string = field) {
  return { label, value: setup.value[field], onChange: (value: Setup[Field]) => update({ [field]: value }) };
}
