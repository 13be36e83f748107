// A GPU moves a float4 or an int2 with one instruction, which faults unless the address is a multiple of the size. Here
// the optimiser splits such a copy into scalars, which hides the mistake, so a check is put into LLVM's IR before that.
import { AccessFlags } from '../image.js';

/** A copy of a whole vector: its size is also the alignment that both sides claim. */
const VECTOR_COPY =
  /^ +call void @llvm\.memcpy\.\S+\(ptr align (8|16) (\S+), ptr align \1 (\S+), i32 \1, i1 false\).*?(, !dbg !\d+)/gm;

// The optimiser drops the test wherever it knows the alignment, as it does for local variables.
const CHECK = `
declare i32 @gpu.site() "wasm-import-module"="subtexel" "wasm-import-name"="site"
declare i32 @gpu.bad_access(i32, i32, i32, i32) cold "wasm-import-module"="subtexel" "wasm-import-name"="bad_access"
define internal void @gpu.check_alignment(ptr %pointer, i32 %bytes, i32 %flags) alwaysinline {
  %address = ptrtoint ptr %pointer to i32
  %excess = urem i32 %address, %bytes
  %isAligned = icmp eq i32 %excess, 0
  br i1 %isAligned, label %done, label %report
report:
  %site = call i32 @gpu.site()
  call i32 @gpu.bad_access(i32 %address, i32 %bytes, i32 %flags, i32 %site)
  unreachable
done:
  ret void
}`;

/** Checks the alignment of both sides of each copy of a vector in a module's IR. */
export function withAlignmentChecks(ir: string): string {
  const checked = ir.replace(VECTOR_COPY, (copy, bytes, destination, source, location) => {
    const check = (pointer: string, flags: number) =>
      `  call void @gpu.check_alignment(ptr ${pointer}, i32 ${bytes}, i32 ${flags | AccessFlags.Misaligned})${location}\n`;
    return check(source, 0) + check(destination, AccessFlags.Write) + copy;
  });
  return checked + CHECK;
}
