import type { Store } from '../cache/store.js';
import type { Download, ToolRequest, ToolResult } from '../toolchain/tool.js';

/** All that building needs from Node or a browser. The `#compiler-platform` import of package.json picks one. */
export interface Platform {
  /** Runs clang or one of its tools, loading the toolchain the first time. */
  runTool(request: ToolRequest, onDownload?: (download: Download) => void): Promise<ToolResult>;
  /** Where compiled things are kept between runs. */
  store(): Store;
  /** Blocks this thread. */
  sleep(milliseconds: number): void;
}
