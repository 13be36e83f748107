// Loads the benchmarks a second time, with their imports of subtexel resolved in another checkout. Both builds then
// run the same benchmark code in one process, and each copy of that code has its own type feedback in V8.
// This module is also the resolve hook that does so, which Node runs on a thread of its own.

import { register, type ResolveHook } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/** The query parameter that marks a module of the second copy. Its value is the other checkout's folder. */
const CHECKOUT = 'checkout';

/** Passes the mark on to relative imports, and resolves subtexel's packages in the checkout that it names. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const parent = new URL(context.parentURL ?? 'file:///');
  const folder = parent.searchParams.get(CHECKOUT);
  if (folder === null) return next(specifier, context);
  if (specifier.startsWith('.')) return next(specifier + parent.search, context);
  if (!specifier.startsWith('@subtexel/')) return next(specifier, context);
  return next(specifier, { ...context, parentURL: pathToFileURL(path.join(folder, 'apps/bench/package.json')).href });
};

/** Imports a module of this package, given by its URL, so that it uses the subtexel built in `folder`. */
export function importForCheckout<Module>(url: URL, folder: string): Promise<Module> {
  register(import.meta.url);
  return import(`${url.href}?${new URLSearchParams({ [CHECKOUT]: folder })}`);
}
