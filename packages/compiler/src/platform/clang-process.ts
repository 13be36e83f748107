// The main file of a child process that runs clang. It answers each request with a result, or with a sentence that says
// why clang cannot be used.

import { loadLlvm } from '../toolchain/load.js';
import { runTool, type ToolRequest } from '../toolchain/tool.js';

const loading = loadLlvm();

process.on('message', async (request: ToolRequest) => {
  const llvm = await loading;
  const answer = typeof llvm === 'string' ? llvm : await runTool(llvm, request);
  // The only failure is that the parent has ended, and then this process ends too.
  process.send?.(answer, () => {});
});
