import { batch, computed, effect } from '@preact/signals';
import { BLANK_DRAFT } from '../../shared/code.js';
import { BLANK_PLACE, type Link, LinkError, readLink, writeLink } from '../../shared/link.js';
import type { Setup } from '../../shared/setup.js';
import { draft } from '../code/draft.js';
import { awaited, awaitFile } from './files.js';
import { notice } from './notices.js';
import { goTo, openFile, place, setup, WELCOME } from './store.js';

/** Browsers limit how often a page may rewrite its address, and a drag changes the view at every frame. */
const SETTLE_MILLISECONDS = 250;

/** A link to the Code page holds the program, and any other link holds the set-up. Each leaves the other alone. */
function fragmentFor(settings: Setup): string {
  const { page, mistake, program } = place.value;
  return writeLink(page === 'code' ? { page, program, ...draft.value } : { page, mistake, ...settings });
}

/** The address that reopens what is on show. */
export const link = computed(() => new URL(fragmentFor(setup.value), location.href).href);

/** What the address bar should hold. A link that waits for its file stays there, so that a reload does not lose it. */
const fragment = computed(() => {
  const waits = awaited.value?.over === setup.value.texture && !setup.value.file;
  return fragmentFor((waits && awaited.value?.setup) || setup.value);
});

function show({ page, mistake, program, source, args, ...linked }: Link): void {
  notice.value = undefined;
  if (page === 'code') {
    goTo({ page, program });
    draft.value = { source, args };
    return;
  }
  goTo({ page, mistake });
  awaited.value = undefined;
  if (linked.file && linked.file !== openFile.value?.name) awaitFile(linked);
  else setup.value = linked;
}

function openAddress(): void {
  try {
    show(location.hash ? readLink(location.hash) : { ...BLANK_PLACE, ...BLANK_DRAFT, ...WELCOME });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notice.value = { tone: 'error', title: 'This link cannot be opened.', text: error.message };
  }
}

/**
 * Opens the link in the address bar, now and whenever it changes, and writes later changes back to it. Going to
 * another page or program adds an entry to the browser's history. A change of settings rewrites the current one.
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
    if (known.place === previous.place) {
      unwritten = known.fragment;
      timer = setTimeout(write, SETTLE_MILLISECONDS);
    } else {
      write();
      history.pushState(null, '', known.fragment);
    }
  });
}
