import { Transform } from 'assemblyscript/transform';

/**
 * The stages are written once and inlined with constant arguments, which gives one copy per format. Binaryen would
 * merge those copies again, since they differ only in their locals, so this folds the constants before it optimises.
 */
export class Specialize extends Transform {
  /** @param {import('assemblyscript/lib/binaryen').Module} module */
  afterCompile(module) {
    module.runPasses(['simplify-globals', 'precompute-propagate', 'vacuum', 'precompute-propagate', 'vacuum']);
  }
}
