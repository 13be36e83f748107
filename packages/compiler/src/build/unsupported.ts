// What a program may use on a GPU and cannot use here, recognised by a header's or a function's name.

import { CompileError, refusal } from '../compile-error.js';

interface Feature {
  /** The subject of "… is not supported". */
  readonly name: string;
  readonly header?: RegExp;
  /** Matches a function or a type, with its namespaces. */
  readonly symbol?: RegExp;
  readonly help: string;
}

const BY_HAND = 'write that step as a kernel or as host code';

// prettier-ignore
const FEATURES: readonly Feature[] = [
  { name: 'Thrust', header: /^thrust\//, help: 'use cudaMalloc with a kernel, or std::vector with <algorithm> on the host' },
  { name: 'CUB', header: /^cub\//, help: BY_HAND },
  { name: 'libcu++', header: /^cuda\//, help: 'use the standard header of that name, or the atomic functions such as atomicAdd' },
  { name: 'cuFFT', header: /^cufft/, symbol: /^cufft/, help: BY_HAND },
  { name: 'cuBLAS', header: /^cublas/, symbol: /^cublas/, help: BY_HAND },
  { name: 'cuRAND', header: /^curand/, symbol: /^curand/, help: 'make the numbers on the host with <random>, or write a small generator in the kernel' },
  { name: 'cuSPARSE', header: /^cusparse/, symbol: /^cusparse/, help: BY_HAND },
  { name: 'cuSOLVER', header: /^cusolver/i, symbol: /^cusolver/, help: BY_HAND },
  { name: 'cuDNN', header: /^cudnn/, symbol: /^cudnn/, help: BY_HAND },
  { name: 'NPP', header: /^npp/, symbol: /^npp[is]/, help: BY_HAND },
  { name: 'NVRTC', header: /^nvrtc/, symbol: /^nvrtc/, help: 'put the kernel in a .cu file' },
  { name: 'NVTX', header: /^(nvToolsExt|nvtx3\/)/, help: 'remove the profiler ranges' },
  { name: 'The tensor core API', header: /^mma\.h$/, help: BY_HAND },
  { name: 'OpenGL', header: /^(GL|GLES\d?|GLFW|GLUT|OpenGL|EGL|glad)\/|^(cuda_e?gl_interop|cudaGL|helper_gl)\.h$/, symbol: /^(gl(ut|ew|fw)?[A-Z]|cudaGL|cudaGraphics)/, help: 'leave out the display code, and write the picture to a file' },
  { name: 'Direct3D', header: /^(cuda_)?d3d/, help: 'leave out the display code, and write the picture to a file' },
  { name: 'The Windows API', header: /^(windows|conio|tchar|direct|io)\.h$/i, help: 'the program is built as on Linux: put that part under #ifdef _WIN32' },
  { name: 'Control of the terminal', header: /^(termios|n?curses)\.h$/, help: 'read the input with getchar or scanf' },
  { name: 'OpenCV', header: /^opencv2?\//, help: 'read and write a plain format, such as PGM, with fread and fwrite' },
  { name: 'OpenMP', header: /^omp\.h$/, symbol: /^omp_/, help: 'put the include and its calls under #ifdef _OPENMP; the pragmas can stay' },
  { name: 'Starting a host thread', symbol: /^(pthread_(create|cancel|exit|[gs]etschedparam)|thrd_create|std::(__\w+::)?(j?thread|async)\b)/, help: 'call the function directly' },
  { name: 'A temporary file', symbol: /^(tmpfile|tmpnam|tempnam|mk[ds]?temp)$/, help: 'open a file in the current folder with fopen' },
  { name: 'Starting a process', header: /^(sys\/wait|spawn)\.h$/, symbol: /^(v?fork|exec[lv]p?e?|popen|pclose)$/, help: 'run the other program yourself, before or after this one' },
  { name: 'The CUDA driver API', symbol: /^(cu[A-Z]\w+|CU(result|device|deviceptr|context|module|function|array|texref|texObject|stream)|CUDA_SUCCESS)$/, help: 'use the runtime API, whose names start with cuda' },
  { name: 'The CUDA graph API', symbol: /^cuda(Graph[A-Z_]|Stream(Begin|End)Capture)/, help: 'make the calls and launches directly' },
];

/** The refusal for a function or type that belongs to something unsupported, if it does. */
export function refusalOfSymbol(symbol: string, place?: string): CompileError | undefined {
  const feature = FEATURES.find((candidate) => candidate.symbol?.test(symbol));
  return feature && refusal(`${feature.name} (${symbol}) is not supported`, feature.help, place);
}

function refusalOfHeader(header: string, place: string): CompileError {
  const feature = FEATURES.find((candidate) => candidate.header?.test(header.replaceAll('\\', '/')));
  if (feature) return refusal(`${feature.name} (${header}) is not supported`, feature.help, place);
  if (/^(helper_\w+|cutil\w*|shrUtils|shrQATest|sdkHelper)\.h$/.test(header)) {
    const problem = `${header} is a header of NVIDIA's samples, which is not part of CUDA and was not found`;
    return refusal(problem, 'add the folder that holds it, as in -I cuda-samples/Common', place);
  }
  if (/^(cuda|cooperative_groups\/)/.test(header)) {
    return refusal(
      `CUDA's header ${header} is not supported`,
      'if the header is your own, add its folder with -I',
      place,
    );
  }
  const help = header.includes('\\') ? 'write its path with /, as on Linux' : 'add the folder that holds it with -I';
  return refusal(`the header ${header} was not found`, help, place);
}

/** clang's messages, or one sentence in their place if an error comes from something that is not supported. */
export function explainCompileError(error: CompileError): CompileError {
  const errors = [...error.message.matchAll(/^(?:\.\/)?(.*?:\d+):\d+: (?:fatal )?error: (.*)/gm)];
  for (const [, place, text] of errors) {
    const header = /^'(.*)' file not found$/.exec(text)?.[1];
    if (header) return refusalOfHeader(header, place);
  }
  const jump = /included from (?:\.\/)?([^/].*:\d+):\n(?:In file .*\n)*.*\/setjmp\.h:.*error/.exec(error.message);
  if (jump) return refusal('setjmp is not supported', 'return an error code, or throw a C++ exception', jump[1]);
  const simd =
    /included from (?:\.\/)?([^/].*:\d+):\n(?:In file included from )?\/usr\/include\/(\w+intrin\.h|arm_neon\.h)/.exec(
      error.message,
    );
  if (simd)
    return refusal(
      `The processor's intrinsics (${simd[2]}) are not supported`,
      'write that step as a plain loop',
      simd[1],
    );
  const spaced = /^(?:\.\/)?(.*?:\d+):\d+: error: expected expression\n.*(<<\s+<|>>\s+>)/m.exec(error.message);
  if (spaced)
    return refusal('A launch with spaces inside <<< or >>> is not supported', 'remove those spaces', spaced[1]);
  for (const [, place, text] of errors) {
    if (/\bin asm\b|inline asm|invalid instruction|asm operand/.test(text) || place.startsWith('<inline asm>')) {
      const where = place.startsWith('<') ? undefined : place;
      return refusal(
        'Inline PTX or assembly (asm) is not supported',
        'write that step in C++, or with an intrinsic',
        where,
      );
    }
    if (/^kernel launch from __device__|^reference to __global__ function .* in __(device|global)__/.test(text))
      return refusal(
        'Dynamic parallelism (a launch inside a kernel) is not supported',
        'launch it from the host',
        place,
      );
    const symbol = /(?:undeclared identifier|unknown type name|undeclared function) '(\w+)'/.exec(text)?.[1];
    const refused = symbol && refusalOfSymbol(symbol, place);
    if (refused) return refused;
    if (symbol && /^cuda[A-Z]/.test(symbol) && !text.includes('did you mean')) {
      const problem = `${symbol} is not declared: it is misspelt, or a part of CUDA that is not supported`;
      return refusal(problem, 'docs/run.md in the subtexel package lists what is supported', place);
    }
  }
  // The count at the end names the pass, which means nothing to the user.
  return new CompileError(error.message.replace(/\n\d+ errors? generated.*$/, ''));
}
