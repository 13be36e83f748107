import { platform } from '#compiler-platform';
import { artifact, type Artifact } from '../cache/artifact.js';
import { CompileError } from '../compile-error.js';
import type { ToolRequest, ToolResult } from '../toolchain/tool.js';

/** What a build is busy with. A program that is in the cache reports nothing. */
export type BuildProgress =
  /** The toolchain, about 100 MB, is being fetched into a browser. */
  | { readonly step: 'download'; readonly loaded: number; readonly total: number }
  /** Headers are being precompiled, or support code compiled. That is needed once. */
  | { readonly step: 'prepare' }
  | { readonly step: 'compile'; readonly file: string }
  | { readonly step: 'link' };

/** What the steps of one build share: the cache, the toolchain and the listener. */
export class Session {
  readonly #store = platform.store();
  readonly #onProgress: ((progress: BuildProgress) => void) | undefined;

  constructor(onProgress?: (progress: BuildProgress) => void) {
    this.#onProgress = onProgress;
  }

  /** A result that is cached under a hash of `inputs`. */
  artifact(inputs: unknown, make: () => Promise<Uint8Array>): Promise<Artifact> {
    return artifact(this.#store, inputs, make);
  }

  /** Runs a tool and returns what it printed. If it fails, throws its messages. */
  async run(progress: BuildProgress, request: ToolRequest): Promise<ToolResult> {
    this.#onProgress?.(progress);
    const result = await platform.runTool(request, (download) => this.#onProgress?.({ step: 'download', ...download }));
    if (result.failed) throw new CompileError(result.messages.trimEnd());
    return result;
  }
}
