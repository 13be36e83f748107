import type { Report } from '@subtexel/core';

/** Core's messages speak of JavaScript's values. These are the same things in C++. */
const TERMS: [RegExp, string][] = [
  [/host memory \(a typed array\)|an? Uint8Array/g, 'host memory'],
  [/a device pointer or a typed array/g, 'a pointer to host or device memory'],
  [/,? (or|which) in JavaScript [^,]*|, or a typed array/g, ''],
  [/is (an? \w+), but must be \1 that has not been destroyed/, 'has been destroyed'],
  [/kernel is \d+, but must be a kernel/, 'the function is not __global__'],
  [/'(cuda[A-Z]\w+)'/g, '$1'],
  [/\bnull\b(?! pointer|\))/g, 'NULL'],
];

/** The advice for a C++ programmer, for each diagnostic whose own advice holds only in JavaScript. */
const HELP: Record<string, string | ((help: string) => string)> = {
  'invalid-device': 'use device 0, and ask cudaGetDeviceCount how many there are',
  'objects-unsupported': 'use a texture reference, or run with a later --compute-capability',
  'wrong-memory-side': (help) =>
    help.replace(/pass a device pointer itself.*/, 'that device memory came from cudaMalloc'),
  'host-buffer-too-small': 'allocate a larger host buffer, or check the count, the sizes and the pitch',
  'out-of-memory': 'free what is no longer needed, or work in tiles; here the host and the device share 4 GiB',
  'no-such-level': 'numLevels is cut to 1 + floor(log2(largest size)), and levels count from 0',
  'invalid-launch': (help) => help.replace('Math.ceil(n / blockDim)', '(n + block - 1) / block'),
  'surface-needs-array': 'use cudaMallocArray, or one level from cudaGetMipmappedArrayLevel',
  'symbol-as-string': 'pass the reference itself: &tex in place of "tex"',
  'undeclared-reference': 'declare it at file scope in a .cu file, not in a function or a class, and do not copy it',
  'reference-wrong-architecture': (help) => help.replace(/.*=(sm_\d+).*/, 'build with -arch=$1 (here, --arch $1)'),
  'kernel-wrong-architecture': (help) => help.replace(/.*=(sm_\d+).*/, 'build with -arch=$1 (here, --arch $1)'),
  'bind-offset-required':
    'pass the address of a size_t to receive the offset, and add offset / sizeof(texel) to every index',
  'missing-texture-desc': 'pass a zeroed cudaTextureDesc for the defaults: wrap, point filter, element type',
  'linear-filter-on-integers': (help) => help.replace(/call sample with .*/, 'store them as floats'),
  'destroyed-object': 'destroy it after the last kernel that uses it',
};

const translate = (text: string) => TERMS.reduce((result, [term, cpp]) => result.replace(term, cpp), text);

/** Rewords one of core's reports for someone who wrote C++. */
export function wordForCpp<Worded extends Report>(report: Worded): Worded {
  const help = HELP[report.id] ?? report.help;
  return {
    ...report,
    message: translate(report.message),
    help: translate(typeof help === 'string' ? help : help(report.help)),
  };
}
