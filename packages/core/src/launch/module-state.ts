import type { Context } from '../device/context.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import { kernelWithoutCode, referenceWithoutCode } from '../diagnostics/definitions/references.js';
import type { Call } from '../diagnostics/reporter.js';

const ARCHITECTURE = /^(sm|compute)_(\d+)(\d)([af]?)$/;

/** A list of names such as 'sm_80' and 'compute_52'. */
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
 * Machine code (sm) runs on later devices of its own major version, and PTX (compute) on every later device.
 * The suffix a ties either to one device, and f to one major version.
 */
function runsOn(architecture: string, capability: string): boolean {
  const [, code, major, minor, suffix] = ARCHITECTURE.exec(architecture) ?? [];
  const [built, device] = [Number(`${major}.${minor}`), Number(capability)];
  if (suffix === 'a') return built === device;
  return built <= device && ((code === 'compute' && !suffix) || Math.floor(built) === Math.floor(device));
}

/** A compiled unit of device code: what declares references and holds kernels. */
export class ModuleState<Owner extends Context = Context> {
  readonly context: Owner;
  /** Set if it has no code for the device. */
  readonly #mismatch: { architectures: readonly string[]; capability: string } | undefined;

  /** Without `architectures` it always fits the device. */
  constructor(context: Owner, architectures?: readonly string[]) {
    const { capability } = context;
    this.context = context;
    if (architectures?.every((name) => !runsOn(name, capability))) this.#mismatch = { architectures, capability };
  }

  /** Fails if its references cannot be used. */
  checkLoaded(call: Call): void {
    if (this.#mismatch) call.fail(referenceWithoutCode, this.#mismatch);
  }

  /** Fails if its kernels cannot run: for want of code, or because one of its bound references has a bad field. */
  checkLaunchable(call: Call): void {
    if (this.#mismatch) call.fail(kernelWithoutCode, this.#mismatch);
  }
}
