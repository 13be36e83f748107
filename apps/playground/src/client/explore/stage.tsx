import { useEffect, useRef } from 'preact/hooks';
import { roundedText } from '../../shared/numbers.js';
import { PALETTES } from '../../shared/palettes.js';
import { QUANTITIES, type View } from '../../shared/setup.js';
import { chain, pixelToTexel, type Size, texelToPixel } from '../../shared/view.js';
import { trackGestures } from '../gestures.js';
import { drawing, frame, progress, refusal, stageSize, warnings } from '../state/explore.js';
import { fitTexture, moveView, pressKey, probeAt, showTaps } from '../state/navigation.js';
import { setup } from '../state/store.js';
import { bind } from '../components/bind.js';
import { Segments } from '../components/fields.js';
import { IconButton } from '../components/icon.js';
import { Overlay } from './overlay.js';
import { PictureCanvas } from '../components/picture-canvas.js';
import { SetupProblem } from '../components/problem.js';
import { TakeAway } from './take-away.js';

const QUANTITY_NAMES = { hardware: 'Hardware', ideal: 'Ideal', difference: 'Hardware − ideal' };

/** The CSS transform that moves a frame drawn for one view to its place in another, until the next frame arrives. */
function catchUp(drawn: View, wanted: View, size: Size): string | undefined {
  if (drawn.centre === wanted.centre && drawn.span === wanted.span && drawn.angle === wanted.angle) return undefined;
  const [[a, c, e], [b, d, f]] = texelToPixel(wanted, size).map((row) => chain(row, pixelToTexel(drawn, size)));
  return `matrix(${[a, b, c, d, e, f].join()})`;
}

function Surface() {
  const surface = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = surface.current!;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      stageSize.value = width > 0 && height > 0 ? { width, height } : undefined;
    });
    observer.observe(element);
    const stopTracking = trackGestures(element, { onGesture: moveView, onTap: probeAt, wheel: true });
    return () => {
      observer.disconnect();
      stopTracking();
    };
  }, []);

  const size = stageSize.value;
  const drawn = frame.value?.setup;
  return (
    <div
      ref={surface}
      class="surface"
      role="application"
      tabIndex={0}
      aria-label="Texture view"
      aria-describedby="stage-keys"
      aria-busy={drawing.value}
      onKeyDown={pressKey}
    >
      <PictureCanvas
        picture={frame}
        label="The fetch’s result at every pixel"
        transform={size && drawn && catchUp(drawn, setup.value, size)}
      />
      {size && !refusal.value && <Overlay size={size} />}
      <p id="stage-keys" class="keys">
        Arrows pan · Shift and arrows move the point · Enter inspects the middle · + − zoom · [ ] turn · 0 fits
      </p>
    </div>
  );
}

function Legend() {
  if (!frame.value?.scale.palette) return null;
  const { range, palette } = frame.value.scale;
  const stops = PALETTES[palette].map((colour) => `rgb(${colour.map((part) => 255 * part).join(' ')})`);
  const [low, high] = range.map((end) => roundedText(Math.fround(end), 3));
  return (
    <span class="legend" data-testid="legend">
      {low} <i style={{ background: `linear-gradient(to right, ${stops.join()})` }} /> {high}
    </span>
  );
}

/** What is legal but seldom meant. It stays mounted, and so stays folded once the user has folded it. */
export function Warnings() {
  return (
    <div class="warnings" role="status">
      <details class="warning" open hidden={warnings.value.length === 0}>
        <summary>Legal, but seldom meant</summary>
        {warnings.value.map((warning) => (
          <SetupProblem key={warning.id} report={warning} />
        ))}
      </details>
    </div>
  );
}

function StatusLine() {
  const shown = frame.value;
  return (
    <div class="status-line">
      <span class="how-to">Click to inspect, drag to pan, scroll to zoom, Shift-drag to turn</span>
      <Legend />
      {shown && (
        <span class="timing">
          {shown.width} × {shown.height} fetches in {Math.round(shown.milliseconds)} ms
        </span>
      )}
    </div>
  );
}

/** The picture, with the tools to move about in it and whatever CUDA has to say about it. */
export function Stage() {
  return (
    <section class="stage" aria-label="Picture">
      <div class="toolbar">
        <Segments {...bind('quantity', 'Picture of')} options={QUANTITIES} name={(name) => QUANTITY_NAMES[name]} />
        <TakeAway />
      </div>
      <div class="viewport">
        <Surface />
        {!refusal.value && (
          <div class="view-tools" role="group" aria-label="View">
            <IconButton name="plus" label="Zoom in" onClick={() => moveView({ zoom: 2 })} />
            <IconButton name="minus" label="Zoom out" onClick={() => moveView({ zoom: 1 / 2 })} />
            <IconButton name="turnLeft" label="Turn anticlockwise" onClick={() => moveView({ turn: 15 })} />
            <IconButton name="turnRight" label="Turn clockwise" onClick={() => moveView({ turn: -15 })} />
            <IconButton name="fit" label="Fit the texture" onClick={fitTexture} />
            <IconButton name="target" label="Zoom to the taps" onClick={showTaps} />
          </div>
        )}
        {progress.value !== undefined && <progress aria-label="Drawing" value={progress.value} />}
        <div class="refusal" role="alert">
          {refusal.value && <SetupProblem report={refusal.value} />}
        </div>
      </div>
      <StatusLine />
    </section>
  );
}
