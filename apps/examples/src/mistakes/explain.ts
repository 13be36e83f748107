import { CudaError, cudaGetErrorString } from 'subtexel';

/** Runs a step that is meant to fail. Prints what CUDA would say, then the cause and the fix, and returns the error. */
export function explainFailure(title: string, step: () => unknown): CudaError {
  try {
    step();
  } catch (error) {
    if (!(error instanceof CudaError)) throw error;
    console.log(`${title}
  ${error.silentOnGpu ? 'A GPU gives no error' : `CUDA says "${cudaGetErrorString(error.status)}" (${error.status})`}
  cause: ${error.message}
  fix:   ${error.help}`);
    return error;
  }
  throw new Error(`${title} was meant to fail`);
}
