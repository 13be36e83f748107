import { Transform } from 'assemblyscript/transform';

/**
 * The stages are written once and inlined with constant arguments, one copy a format. Left alone, the optimiser first
 * merges those copies again, as they are alike but for their locals; so their constants are folded before it starts.
 */
export class Specialize extends Transform {
  /** @param {import('assemblyscript/lib/binaryen').Module} module */
  afterCompile(module) {
    module.runPasses(['simplify-globals', 'precompute-propagate', 'vacuum', 'precompute-propagate', 'vacuum']);
  }
}
