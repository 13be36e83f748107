// Gives a GPU's results to the two operations that C leaves undefined and kernels rely on: a float converted to an
// integer type that cannot hold it, and a shift by the operand's width or more. This works on LLVM's IR before it is
// optimised, because afterwards a cast's width and a shift's mask may be gone.

/** Makes clang's front end stop at IR, with each conversion as a call of a saturating intrinsic. */
export const EMIT_IR = ['-emit-llvm', '-disable-llvm-passes', '-fno-strict-float-cast-overflow'];

// Both match only instructions, which are the indented lines.
const CONVERSION = /^( +%\S+ = call) i(8|16|32|64) @llvm\.(fpto[su]i)\.sat\.i\d+\.f(32|64)\(/gm;
const SHIFT = /^( +%\S+ =) (shl|lshr|ashr)(?: nuw| nsw| exact)* i(32|64) ([^\s,]+), ([^\s,]+)/gm;

/**
 * A GPU saturates to 32 or 64 bits, and a narrower type takes the low bits of that, so `(unsigned char)300.0f` is 44.
 * NaN gives the top bit alone, except that from single precision to 32 bits it gives 0.
 */
function conversion(operation: string, bits: number, sourceBits: number): string {
  const source = sourceBits === 32 ? 'float' : 'double';
  const width = Math.max(bits, 32);
  const forNan = width === 32 && sourceBits === 32 ? 0n : -(2n ** BigInt(width - 1));
  return `(${source} %x) alwaysinline {
  %saturated = call i${width} @llvm.${operation}.sat.i${width}.f${sourceBits}(${source} %x)
  %isNan = fcmp ${forNan === 0n ? 'false' : 'uno'} ${source} %x, %x
  %wide = select i1 %isNan, i${width} ${forNan}, i${width} %saturated
  %result = ${bits < width ? 'trunc' : 'bitcast'} i${width} %wide to i${bits}
  ret i${bits} %result
}`;
}

/** A GPU shifts every bit out where WebAssembly would wrap the count. */
function shift(operation: string, bits: number): string {
  const type = `i${bits}`;
  return `(${type} %x, ${type} %count) alwaysinline {
  %shifted = ${operation} ${type} %x, %count
  %sign = ashr ${type} %x, ${bits - 1}
  %inRange = icmp ult ${type} %count, ${bits}
  %result = select i1 %inRange, ${type} %shifted, ${type} ${operation === 'ashr' ? '%sign' : 0}
  ret ${type} %result
}`;
}

/** Replaces the conversions and shifts in a module's IR with calls of inline functions that act as a GPU does. */
export function withGpuArithmetic(ir: string): string {
  const definitions = new Set<string>();
  function define(bits: string, name: string, body: string): string {
    definitions.add(`define internal i${bits} @gpu.${name}${body}`);
    return `i${bits} @gpu.${name}`;
  }
  const replaced = ir
    .replace(CONVERSION, (_, call, bits, operation, sourceBits) => {
      const body = conversion(operation, Number(bits), Number(sourceBits));
      return `${call} ${define(bits, `${operation}.i${bits}.f${sourceBits}`, body)}(`;
    })
    .replace(SHIFT, (instruction, result, operation, bits, value, count) => {
      if (Number(count) >= 0 && Number(count) < Number(bits)) return instruction;
      const callee = define(bits, `${operation}.i${bits}`, shift(operation, Number(bits)));
      return `${result} call ${callee}(i${bits} ${value}, i${bits} ${count})`;
    });
  return [replaced, ...definitions].join('\n');
}
