// Reports each access to shared memory to `support/device-races.cpp`, in the blocks that it chooses to watch.
import { MAX_DYNAMIC_SHARED_BYTES } from '../../image.js';
import type { PassContext } from '../context.js';
import { isSupportState, type DataLayout } from '../data-layout.js';
import { call, get, getGlobal, i32, op, setGlobal, when, type Instruction } from '../wasm/instruction.js';
import { Op } from '../wasm/opcodes.js';

/** Makes the calls for a device module's accesses. */
export class RaceChecks {
  readonly #context: PassContext;
  /** The global that holds how many bytes of shared memory are watched, which is all or none. */
  readonly #watchedBytes: number;
  readonly #note: number;
  readonly #supportState: ReadonlySet<object>;
  readonly #usesSharedMemory: boolean;

  constructor(context: PassContext, { sharedVariables, dynamicSharedOffset }: DataLayout) {
    const { module } = context;
    this.#context = context;
    this.#watchedBytes = module.addGlobal('watched_bytes', i32(0));
    this.#note = module.exports.find(({ name }) => name === 'note_shared_access')!.index;
    this.#supportState = new Set(sharedVariables.filter(isSupportState));
    this.#usesSharedMemory = module.functions.some(({ code }) => code.some((each) => this.#isUsersShared(each)));
    const allBytes = i32(dynamicSharedOffset + MAX_DYNAMIC_SHARED_BYTES);
    module.defineImport('watch_shared', [get(0), allBytes, op(Op.i32Mul), setGlobal(this.#watchedBytes)]);
  }

  /** The code that notes an access with these `AccessFlags`. `address` pushes its address, and may be run twice. */
  note(access: Instruction, address: Instruction[], flags: number): Instruction[] {
    const site = this.#context.siteOf(access);
    if (!site || !this.#usesSharedMemory || (access.address && !this.#isUsersShared(access))) return [];
    // prettier-ignore
    return [
      ...address, getGlobal(this.#context.globals.shared), op(Op.i32Sub), getGlobal(this.#watchedBytes), op(Op.i32LtU),
      ...when(...address, i32(flags), i32(site), call(this.#note)),
    ];
  }

  #isUsersShared({ address }: Instruction): boolean {
    return address?.shared !== undefined && !this.#supportState.has(address.shared);
  }
}
