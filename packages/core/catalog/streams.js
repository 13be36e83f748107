export default {
  'destroyed-in-flight': {
    why: 'A launch returns before its kernel has run, and destroying an object does not wait for it. The same goes for surface objects. A launch on the default stream is not checked.',
    example: `
  const tex = cuda.createTexture(image);
  const stream = cuda.cudaStreamCreate();
  cuda.launch((t) => void t.tex2D(tex, 1, 1), { gridDim: 1, blockDim: 1, stream });
+ cuda.cudaStreamSynchronize(stream);
  cuda.cudaDestroyTextureObject(tex);`,
  },
  'untimed-event': {
    why: 'An event takes its time from `cudaEventRecord`.',
    example: `
  const [start, end] = [cuda.cudaEventCreate(), cuda.cudaEventCreate()];
  cuda.cudaEventRecord(start);
+ cuda.cudaEventRecord(end);
  cuda.cudaEventElapsedTime(start, end);`,
  },
  'unknown-stream-flags': {
    why: "A stream has one flag. Another number is usually an event's flag, or a priority.",
    example: `
- cuda.cudaStreamCreateWithFlags(cudaEventDisableTiming);
+ cuda.cudaStreamCreateWithFlags(cudaStreamNonBlocking);`,
  },
};
