import type { MistakeName } from '../shared/mistakes.js';

/** A classic mistake as people meet it. */
export interface Story {
  title: string;
  /** How it shows itself. */
  symptom: string;
  /** Why the fix works. */
  moral: string;
  /** The heart of the program in CUDA C++, as a diff: lines led by `-` are broken, and those led by `+` mend them. */
  diff: string;
}

/** The words and listings of the gallery. The worker runs the same calls through subtexel. */
export const STORIES: Record<MistakeName, Story> = {
  'string-symbol': {
    title: 'A reference looked up by name',
    symptom: 'Code that worked for years answers “invalid texture reference” after a change of toolkit.',
    moral: 'CUDA 5 stopped taking names as strings. The reference itself is the symbol.',
    diff: `
 texture<float, 2> tex;
 const textureReference *ref;
-cudaGetTextureReference(&ref, "tex");
+cudaGetTextureReference(&ref, &tex);
 cudaBindTextureToArray(ref, array, &desc);`,
  },
  'wrong-architecture': {
    title: 'Built for another GPU',
    symptom: 'The program runs on one machine. On another, the very first bind is an “invalid texture reference”.',
    moral: 'A reference lives in its module, and a module with no code for the device is never loaded.',
    diff: `
 // The card has compute capability 1.1.
-// nvcc -arch=sm_20 draw.cu
+// nvcc -gencode arch=compute_11,code=sm_11 \\
+//      -gencode arch=compute_20,code=sm_20 draw.cu
 texture<float, 2> tex;
 tex.filterMode = cudaFilterModeLinear;
 cudaBindTextureToArray(tex, array);`,
  },
  'filtered-counts': {
    title: 'A linear filter on counts',
    symptom:
      'A histogram is built with atomics, to be read back smoothly. The bind succeeds, and then every launch fails.',
    moral:
      'The hardware cannot filter 32-bit integers, and neither a normalised read nor a float descriptor gets round that. ' +
      'Fetch points and blend them yourself, as subtexel’s float64 precision does here.',
    diff: `
 texture<unsigned, 2> tex;
-tex.filterMode = cudaFilterModeLinear;
+tex.filterMode = cudaFilterModePoint;
 cudaBindTexture2D(0, tex, counts, desc, 16, 16, 64);
 countWithAtomics<<<16, 256>>>(counts);
-draw<<<grid, block>>>(out);  // one tex2D a pixel
+draw<<<grid, block>>>(out);  // four, blended in double`,
  },
  'host-pointer': {
    title: 'Bound to host memory',
    symptom: 'Every thread’s tex1Dfetch returns 0, although the array is plainly full of numbers.',
    moral: 'A texture reads device memory. Allocate some, copy the numbers there, and bind that.',
    diff: `
 texture<float, 1> tex;
 float *host = loadNumbers(), *device;
-cudaBindTexture(0, tex, host, bytes);
+cudaMalloc(&device, bytes);
+cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice);
+cudaBindTexture(0, tex, device, bytes);
 copy<<<1024, 256>>>(out);  // out[i] = tex1Dfetch(tex, i)`,
  },
  'unchecked-creation': {
    title: 'Filtering bytes as bytes',
    symptom: 'A uchar4 image looks right with a point filter. With a linear one it is black, and nothing complains.',
    moral:
      'A filter returns floats, so the read must be normalised. The creation had failed unchecked, and handle 0 reads zeros.',
    diff: `
 cudaTextureDesc texDesc = {};
 texDesc.filterMode = cudaFilterModeLinear;
-texDesc.readMode = cudaReadModeElementType;
+texDesc.readMode = cudaReadModeNormalizedFloat;
 cudaTextureObject_t tex = 0;
 cudaCreateTextureObject(&tex, &res, &texDesc, nullptr);
-draw<<<grid, block>>>(tex, out);  // tex2D<uchar4>
+draw<<<grid, block>>>(tex, out);  // tex2D<float4>`,
  },
};
