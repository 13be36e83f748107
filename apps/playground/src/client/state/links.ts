import { batch, computed, effect } from '@preact/signals';
import { LinkError, readLink, writeLink } from '../../shared/link.js';
import { awaitFile } from './files.js';
import { notice } from './notices.js';
import { openFile, place, setup } from './store.js';

/** Browsers limit how often a page may rewrite its address, and a drag changes the view at every frame. */
const SETTLE_MILLISECONDS = 250;

const fragment = computed(() => writeLink({ ...place.value, ...setup.value }));

/** The address that reopens what is on show. */
export const link = computed(() => new URL(fragment.value, location.href).href);

function openFragment(): void {
  if (!location.hash) return;
  try {
    const { page, mistake, ...linked } = readLink(location.hash);
    batch(() => {
      place.value = { page, mistake };
      notice.value = undefined;
      if (linked.file && linked.file !== openFile.value?.setup.file) awaitFile(linked);
      else setup.value = linked;
    });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notice.value = { tone: 'error', title: 'This link cannot be opened.', text: error.message };
  }
}

/** Opens the link in the address bar, now and whenever it changes, and writes later changes back to it. */
export function followAddressBar(): void {
  openFragment();
  let timer: number | undefined;
  addEventListener('hashchange', () => {
    clearTimeout(timer);
    openFragment();
  });

  // Until the user changes something, the address stays as they gave it.
  let shown = fragment.value;
  effect(() => {
    if (fragment.value === shown) return;
    shown = fragment.value;
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, '', link.value), SETTLE_MILLISECONDS);
  });
}
