import type { Runtime } from '@subtexel/core';
import { clamp } from '../../shared/limits.js';
import type { DemoFrame, Stir } from '../../shared/messages.js';
import { colour, hue } from '../../shared/palettes.js';
import { Field } from './field.js';
import { Meter } from './meter.js';

/** The velocity grid. Velocities are in its cells a step. */
const WIDTH = 128;
const HEIGHT = 80;
/** Dye cells along one velocity cell. */
const DYE_DETAIL = 5;
const PRESSURE_SWEEPS = 16;
const SWIRL = 0.12;
const DRAG = 0.004;
const FADE = 0.0025;
const TOP_SPEED = 4;
const WATER = colour(0x0e1322);

/** Stam's stable fluids: push, advect by texture fetches, and remove the divergence. */
export class Fluid {
  private readonly velocity: Field;
  private readonly dye: Field;
  private readonly pressure = new Float32Array(WIDTH * HEIGHT);
  private readonly scratch = new Float32Array(WIDTH * HEIGHT);
  private steps = 0;

  constructor(cuda: Runtime) {
    this.velocity = new Field(cuda, WIDTH, HEIGHT, 2);
    this.dye = new Field(cuda, WIDTH * DYE_DETAIL, HEIGHT * DYE_DETAIL, 4);
    this.fade(1);
  }

  /** Applies the stirs, advances one step and draws the dye. */
  step(stirs: Stir[]): DemoFrame {
    const { velocity, dye } = this;
    const meter = new Meter();
    this.steps++;
    for (const [index, { at, by }] of stirs.entries()) {
      const push = [by[0] * WIDTH, by[1] * HEIGHT].map((speed) => clamp(2 * speed, -TOP_SPEED, TOP_SPEED));
      velocity.splat(at, 0.045, push, 0.8);
      dye.splat(at, 0.038, hue(this.steps / 260 + index / stirs.length), 0.8);
    }
    this.keepSwirling();
    this.removeDivergence();
    dye.advect(velocity, meter);
    velocity.advect(velocity, meter);
    this.fade(FADE);
    const pixels = dye.toPixels(meter);
    return { width: dye.width, height: dye.height, pixels, ...meter.totals };
  }

  private fade(share: number): void {
    const { values } = this.dye;
    const [red, green, blue] = WATER;
    for (let index = 0; index < values.length; index += 4) {
      values[index] += (red - values[index]) * share;
      values[index + 1] += (green - values[index + 1]) * share;
      values[index + 2] += (blue - values[index + 2]) * share;
      values[index + 3] = 1;
    }
  }

  /** Vorticity confinement: gives back the small eddies that linear filtering smooths away. */
  private keepSwirling(): void {
    const v = this.velocity.values;
    const curl = this.scratch.fill(0);
    forEachInnerCell((i) => {
      curl[i] = (v[2 * (i + 1) + 1] - v[2 * (i - 1) + 1] - v[2 * (i + WIDTH)] + v[2 * (i - WIDTH)]) / 2;
    });
    forEachInnerCell((i) => {
      const towardX = Math.abs(curl[i + 1]) - Math.abs(curl[i - 1]);
      const towardY = Math.abs(curl[i + WIDTH]) - Math.abs(curl[i - WIDTH]);
      const force = (SWIRL * curl[i]) / (Math.sqrt(towardX ** 2 + towardY ** 2) + 1e-5);
      v[2 * i] = clamp((v[2 * i] + force * towardY) * (1 - DRAG), -TOP_SPEED, TOP_SPEED);
      v[2 * i + 1] = clamp((v[2 * i + 1] - force * towardX) * (1 - DRAG), -TOP_SPEED, TOP_SPEED);
    });
  }

  /** Solves for the pressure by Gauss-Seidel, starting from the last step's, and subtracts its gradient. */
  private removeDivergence(): void {
    const v = this.velocity.values;
    const { pressure, scratch: divergence } = this;
    forEachInnerCell((i) => {
      divergence[i] = (v[2 * (i + 1)] - v[2 * (i - 1)] + v[2 * (i + WIDTH) + 1] - v[2 * (i - WIDTH) + 1]) / 2;
      pressure[i] *= 0.8;
    });
    for (let sweep = 0; sweep < PRESSURE_SWEEPS; sweep++) {
      forEachInnerCell((i) => {
        pressure[i] =
          (pressure[i - 1] + pressure[i + 1] + pressure[i - WIDTH] + pressure[i + WIDTH] - divergence[i]) / 4;
      });
    }
    forEachInnerCell((i) => {
      v[2 * i] -= (pressure[i + 1] - pressure[i - 1]) / 2;
      v[2 * i + 1] -= (pressure[i + WIDTH] - pressure[i - WIDTH]) / 2;
    });
  }
}

function forEachInnerCell(visit: (index: number) => void): void {
  for (let y = 1; y < HEIGHT - 1; y++) {
    for (let x = 1; x < WIDTH - 1; x++) visit(y * WIDTH + x);
  }
}
