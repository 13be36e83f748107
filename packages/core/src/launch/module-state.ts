import type { Context } from '../device/context.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import { kernelWithoutCode, referenceWithoutCode } from '../diagnostics/definitions/references.js';
import type { Call } from '../diagnostics/reporter.js';

const ARCHITECTURE = /^(sm|compute)_(\d+)(\d)([af]?)$/;

/** Reads a list of architectures, such as 'sm_80' and 'compute_52'. */
export function readArchitectures(call: Call, value: unknown): string[] {
  const names: unknown[] = Array.isArray(value) ? value : [];
  const wrong = names.findIndex((name) => typeof name !== 'string' || !ARCHITECTURE.test(name));
  if (wrong >= 0) {
    call.fail(invalidArgument, {
      name: `architectures[${wrong}]`,
      value: names[wrong],
      expected: "a name such as 'sm_80' or 'compute_52'",
    });
  }
  if (names.length === 0)
    call.fail(invalidArgument, { name: 'architectures', value, expected: "a list such as ['sm_80']" });
  return [...names] as string[];
}

/**
 * Whether code for an architecture runs on a device. Machine code (`sm_`) runs on later devices of the same major
 * version, and PTX (`compute_`) on every later device. The suffix `a` restricts either to one compute capability, and
 * `f` to one major version.
 */
function runsOn(architecture: string, capability: string): boolean {
  const [, code, major, minor, suffix] = ARCHITECTURE.exec(architecture) ?? [];
  const [built, device] = [Number(`${major}.${minor}`), Number(capability)];
  if (suffix === 'a') return built === device;
  return built <= device && ((code === 'compute' && !suffix) || Math.floor(built) === Math.floor(device));
}

/** The state behind a `Module`: its runtime, and whether it has code for the device. */
export class ModuleState<Owner extends Context = Context> {
  readonly context: Owner;
  /** This is set if the module has no code for the device. */
  readonly #mismatch: { architectures: readonly string[]; capability: string } | undefined;

  /** A module without `architectures` runs on any device. */
  constructor(context: Owner, architectures?: readonly string[]) {
    const { capability } = context;
    this.context = context;
    if (architectures?.every((name) => !runsOn(name, capability))) this.#mismatch = { architectures, capability };
  }

  /** Fails with CUDA's error for a reference if the module has no code for the device. */
  checkLoaded(call: Call): void {
    if (this.#mismatch) call.fail(referenceWithoutCode, this.#mismatch);
  }

  /** Fails with CUDA's error for a launch if the module has no code for the device. */
  checkLaunchable(call: Call): void {
    if (this.#mismatch) call.fail(kernelWithoutCode, this.#mismatch);
  }
}
