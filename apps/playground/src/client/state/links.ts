import { batch, computed, effect } from '@preact/signals';
import { BLANK_PLACE, type Link, LinkError, readLink, writeLink } from '../../shared/link.js';
import { awaited, awaitFile } from './files.js';
import { notice } from './notices.js';
import { openFile, place, setup, WELCOME } from './store.js';

/** Browsers limit how often a page may rewrite its address, and a drag changes the view at every frame. */
const SETTLE_MILLISECONDS = 250;

/** The address that reopens what is on show. */
export const link = computed(() => new URL(writeLink({ ...place.value, ...setup.value }), location.href).href);

/** What the address bar should hold. A link that waits for its file stays there, so that a reload does not lose it. */
const fragment = computed(() => {
  const waiting = awaited.value?.over === setup.value.texture && !setup.value.file ? awaited.value.setup : undefined;
  return writeLink({ ...place.value, ...(waiting ?? setup.value) });
});

function show({ page, mistake, ...linked }: Link): void {
  batch(() => {
    place.value = { page, mistake };
    notice.value = undefined;
    awaited.value = undefined;
    if (linked.file && linked.file !== openFile.value?.name) awaitFile(linked);
    else setup.value = linked;
  });
}

function openAddress(): void {
  try {
    show(location.hash ? readLink(location.hash) : { ...BLANK_PLACE, ...WELCOME });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notice.value = { tone: 'error', title: 'This link cannot be opened.', text: error.message };
  }
}

/**
 * Opens the link in the address bar, now and whenever it changes, and writes later changes back to it. Going to
 * another page adds an entry to the browser's history. A change of settings rewrites the current one.
 */
export function followAddressBar(): void {
  let timer: number | undefined;
  let unwritten: string | undefined;
  const write = () => {
    if (unwritten) history.replaceState(null, '', unwritten);
    unwritten = undefined;
  };

  // Until the user changes something, the address stays as they gave it.
  let known = { fragment: fragment.value, place: place.value };
  const follow = () =>
    batch(() => {
      unwritten = undefined;
      openAddress();
      known = { fragment: fragment.value, place: place.value };
    });
  follow();
  addEventListener('popstate', follow);

  effect(() => {
    const previous = known;
    known = { fragment: fragment.value, place: place.value };
    if (known.fragment === previous.fragment) return;
    clearTimeout(timer);
    if (known.place.page === previous.place.page && known.place.mistake === previous.place.mistake) {
      unwritten = known.fragment;
      timer = setTimeout(write, SETTLE_MILLISECONDS);
    } else {
      write();
      history.pushState(null, '', known.fragment);
    }
  });
}
