import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { roundedText } from '../../shared/numbers.js';
import type { Point } from '../../shared/setup.js';
import { ARROWS, trackGestures } from '../gestures.js';
import type { DemoLoop } from '../state/demo-loop.js';
import { camera, fluid, moveCamera, stirFluid, turnVolume, volume } from '../state/demos.js';
import { Slider } from './fields.js';
import { PictureCanvas } from './picture-canvas.js';

/** How far an arrow key drags, as a share of the picture. */
const KEY_DRAG = 0.03;
const THRESHOLDS = { min: 0, max: 0.85 };

interface Props {
  title: string;
  /** The class that gives the picture its proportions. */
  kind: 'fluid' | 'volume';
  loop: DemoLoop;
  /** Both are in shares of the picture. Keys give no `from`. */
  onDrag(by: Point, from?: Point): void;
  children: ComponentChildren;
}

function Rates({ loop }: { loop: DemoLoop }) {
  const rates = loop.rates.value;
  const figure = (label: string, value: number | undefined) => (
    <div>
      <dt>{label}</dt>
      <dd>{value === undefined ? '–' : roundedText(value, 3)}</dd>
    </div>
  );
  return (
    <dl class="rates">
      {figure('million fetches a second, in the sampler', rates && rates.fetchesPerSecond / 1e6)}
      {figure('million fetches a frame', rates && rates.fetchesPerFrame / 1e6)}
      {figure('frames a second', rates && Math.round(rates.framesPerSecond))}
    </dl>
  );
}

function Demo({ title, kind, loop, onDrag, children }: Props) {
  const surface = useRef<HTMLDivElement>(null);
  useEffect(() => loop.show(), [loop]);
  useEffect(() => {
    const element = surface.current!;
    const share = (x: number, y: number): Point => [x / element.clientWidth, y / element.clientHeight];
    return trackGestures(element, {
      onGesture: ({ from, to }) => onDrag(share(to[0] - from[0], to[1] - from[1]), share(...from)),
    });
  }, [onDrag]);

  const press = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    onDrag([KEY_DRAG * arrow[0], KEY_DRAG * arrow[1]]);
  };
  return (
    <main class="page demo">
      <div
        ref={surface}
        class={`demo-surface ${kind}`}
        role="application"
        tabIndex={0}
        aria-label={`${title}: drag, or use the arrow keys`}
        onKeyDown={press}
      >
        <PictureCanvas picture={loop.frame} label={title} />
        {!loop.rates.value && <progress aria-label="Starting" />}
      </div>
      <div class="demo-notes">
        <h2>{title}</h2>
        {children}
        <Rates loop={loop} />
        <button type="button" class="button" onClick={() => (loop.playing.value = !loop.playing.value)}>
          {loop.playing.value ? 'Pause' : 'Play'}
        </button>
      </div>
    </main>
  );
}

/** Stable fluids. */
export function FluidPage() {
  return (
    <Demo title="Stable fluids" kind="fluid" loop={fluid} onDrag={stirFluid}>
      <p>Drag to stir, or use the arrow keys.</p>
      <p>
        At each step every cell looks back along the current, and a <code>tex2D</code> fetch from pitched memory says
        what was there. It all runs on one CPU thread.
      </p>
    </Demo>
  );
}

/** The volume renderer. */
export function VolumePage() {
  return (
    <Demo title="Volume renderer" kind="volume" loop={volume} onDrag={turnVolume}>
      <p>Drag to turn it, or use the arrow keys.</p>
      <p>
        A ray from each pixel marches through a <code>uchar4</code> volume. Every step is one batch of{' '}
        <code>tex3D</code> fetches with the GPU’s own bits. It all runs on one CPU thread.
      </p>
      <Slider
        label="solid from density"
        value={camera.value.threshold}
        onChange={(threshold) => moveCamera({ threshold })}
        {...THRESHOLDS}
        step={0.01}
        limit={THRESHOLDS}
      />
    </Demo>
  );
}
