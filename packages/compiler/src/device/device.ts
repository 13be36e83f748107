import { ModuleState, type RuntimeState } from '@subtexel/core/internal';
import type { Image } from '../image.js';
import { placeImage } from '../loader/index.js';
import { DeviceModule } from './device-module.js';
import { DeviceState, type DeviceListener } from './device-state.js';

/** Where a device sends what its kernels print and find, and how many threads it uses. */
export interface DeviceOptions extends DeviceListener {
  /** The threads that run blocks, counting the caller's. By default there is one for each core. */
  readonly threads?: number;
}

/** Runs compiled kernels on a runtime. */
export class Device {
  readonly #state: DeviceState;

  constructor(context: RuntimeState, { threads, ...listener }: DeviceOptions) {
    this.#state = new DeviceState(context, listener, threads);
  }

  /** Loads the device code of one `.cu` file, as if it were built for `architectures`. */
  async load(image: Image, architectures?: readonly string[]): Promise<DeviceModule> {
    const { context, workers } = this.#state;
    const [placed] = await Promise.all([placeImage(context, image), workers.prepare()]);
    return new DeviceModule(this.#state, new ModuleState(context, architectures), image, placed);
  }

  /** Starts the workers now and waits for them. Otherwise Node starts them once kernels have run for a while. */
  startWorkers(): Promise<void> {
    return this.#state.workers.prepare(true);
  }

  /** Ends the workers. Later launches run on the caller's thread. */
  close(): Promise<void> {
    return this.#state.workers.close();
  }
}
