import { runProgram } from '@subtexel/compiler';

onmessage = async ({ data }) => {
  const steps = [];
  const result = await runProgram({ ...data, onProgress: (step) => steps.push(step) }).catch((error) => ({
    error: error.stack,
  }));
  postMessage({ ...result, steps });
};
