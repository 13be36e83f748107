import { CudaError, type HostTexture, type Report } from '@subtexel/core';
import { transfer } from 'comlink';
import type { Frame, Inspection, Outcome, Programs } from '../shared/messages.js';
import type { Setup } from '../shared/setup.js';
import type { Size } from '../shared/view.js';
import { Device, type Scene } from './device.js';
import { writeCuda } from './export/cuda.js';
import { planProgram } from './export/plan.js';
import { writeTypeScript } from './export/typescript.js';
import { explainProbe, inspectScene } from './inspect.js';
import { once } from './once.js';
import { renderFrame } from './render.js';

/** A frame that takes less than this is never interrupted, so a drag shows every frame it starts. */
const UNINTERRUPTED_MILLISECONDS = 50;

const getDevice = once(() => Device.create());
let cancelled = false;
let reportProgress: (share: number) => void = () => {};

/** Lets the messages that are waiting for this worker be handled. */
function letMessagesIn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Does a job on a set-up, and gives its result with the warnings that its own fetches caused. */
async function attempt<Value>(
  setup: Setup,
  work: (scene: () => Scene) => Value | Promise<Value>,
): Promise<Outcome<Value>> {
  const device = await getDevice();
  const warnings: Report[] = [];
  try {
    return { value: await work(() => device.scene(setup, warnings)), warnings };
  } catch (error) {
    if (error instanceof CudaError) return { error: error.toJSON() };
    throw error;
  }
}

async function runUntilCancelled(steps: Generator<number, Frame>): Promise<Frame | undefined> {
  let resumedAt = performance.now();
  while (!cancelled) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - resumedAt > UNINTERRUPTED_MILLISECONDS) {
      reportProgress(step.value);
      await letMessagesIn();
      resumedAt = performance.now();
    }
  }
  return undefined;
}

/** The worker's side of the Explore page. */
export const explorer = {
  /** Sets the function that hears how far a slow frame has come. */
  watchProgress(listener: (share: number) => void): void {
    reportProgress = listener;
  },

  /** Draws the set-up. Ask for one frame at a time. Its value is undefined if it was cancelled. */
  async render(setup: Setup, size: Size): Promise<Outcome<Frame | undefined>> {
    cancelled = false;
    const outcome = await attempt(setup, (scene) => runUntilCancelled(renderFrame(scene, size)));
    // The margin round linear memory is the page's choice, so only the inspected fetch can be at fault there.
    if (outcome.value && setup.fetch === 'tex1Dfetch') outcome.warnings = [];
    return transfer(outcome, outcome.value ? [outcome.value.pixels.buffer] : []);
  },

  /** Stops the frame that is being drawn. */
  cancelRender(): void {
    cancelled = true;
  },

  /** Explains the fetch at the set-up's probe. */
  async inspect(setup: Setup): Promise<Outcome<Inspection>> {
    const probed = await attempt(setup, (scene) => explainProbe(scene()));
    if (probed.error) return probed;
    // The traces reach past the probe, and what they meet there is no fault of the user's fetch.
    const traced = await attempt(setup, (scene) => inspectScene(scene(), probed.value));
    return traced.error ? traced : { value: traced.value, warnings: probed.warnings };
  },

  /** Writes the fetch at the probe as programs. A set-up that CUDA refuses gives programs that are refused alike. */
  async writePrograms(setup: Setup): Promise<Programs> {
    const { value: explanation } = await attempt(setup, (scene) => explainProbe(scene()));
    const plan = planProgram(setup, (await getDevice()).sourceFor(setup), explanation);
    return { cuda: writeCuda(plan), typescript: writeTypeScript(plan) };
  },

  /** Keeps a file's texels for the set-ups that name a file. */
  async keepFile(host: HostTexture): Promise<ReturnType<Device['keepFile']>> {
    return (await getDevice()).keepFile(host);
  },
};
