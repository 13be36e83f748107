import { STATUSES } from '../cuda/statuses.js';

export { STATUSES };

/** The name of a `cudaError_t`. */
export type CudaStatus = keyof typeof STATUSES;

const UNRECOGNIZED = 'unrecognized error code';

function findStatus(status: CudaStatus | number): CudaStatus | undefined {
  return (Object.keys(STATUSES) as CudaStatus[]).find((name) => name === status || STATUSES[name].code === status);
}

/** Returns the name of a status that is given by name or number. */
export function cudaGetErrorName(status: CudaStatus | number): string {
  return findStatus(status) ?? UNRECOGNIZED;
}

/** Returns the text that CUDA prints for a status that is given by name or number. */
export function cudaGetErrorString(status: CudaStatus | number): string {
  const name = findStatus(status);
  return name ? STATUSES[name].text : UNRECOGNIZED;
}
