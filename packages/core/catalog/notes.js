// Messages of nvcc that users search for. They are not diagnostics, because subtexel accepts the code.
export default {
  'references-removed': {
    why: 'CUDA 12 removed texture and surface references, so nvcc no longer compiles `texture<>`, `surface<>` or the calls that bind them. `subtexel run` still runs such a file. To build it again, use CUDA 11.8, or replace each reference with an object as below. A reference clamps by default, but a zeroed descriptor wraps, so set `addressMode`. `cuda.migrate` writes the C++ for a given reference.',
    language: 'cuda',
    words: [
      'texture is not a template',
      'surface is not a template',
      'identifier "textureReference" is undefined',
      'identifier "cudaBindTexture" is undefined',
      'identifier "cudaBindTexture2D" is undefined',
      'identifier "cudaBindTextureToArray" is undefined',
      'identifier "cudaBindSurfaceToArray" is undefined',
      'identifier "cudaUnbindTexture" is undefined',
      'no instance of overloaded function "tex1Dfetch" matches the argument list',
      'no instance of overloaded function "tex2D" matches the argument list',
      'no instance of overloaded function "tex3D" matches the argument list',
    ],
    example: `
- texture<float, 2> tex;
- __global__ void first(float *out) { *out = tex2D(tex, 0.5f, 0.5f); }
+ __global__ void first(cudaTextureObject_t tex, float *out) { *out = tex2D<float>(tex, 0.5f, 0.5f); }
  void run(cudaArray_t array, float *out) {
-   cudaBindTextureToArray(tex, array);
-   first<<<1, 1>>>(out);
+   cudaResourceDesc resDesc = {cudaResourceTypeArray};
+   resDesc.res.array.array = array;
+   cudaTextureDesc texDesc = {{cudaAddressModeClamp, cudaAddressModeClamp}};
+   cudaTextureObject_t tex;
+   cudaCreateTextureObject(&tex, &resDesc, &texDesc, nullptr);
+   first<<<1, 1>>>(tex, out);
  }`,
  },
};
