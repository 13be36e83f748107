import { effect, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../../shared/messages.js';

function show(canvas: HTMLCanvasElement, picture: Picture | undefined): void {
  const context = canvas.getContext('2d');
  if (!picture) return context?.clearRect(0, 0, canvas.width, canvas.height);
  const { pixels, width, height } = picture;
  // Setting a size clears and reallocates the canvas, even if it is the same.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context?.putImageData(new ImageData(pixels, width, height), 0, 0);
}

/** A canvas that shows whatever picture a signal holds, the moment it arrives. */
export function PictureCanvas(props: {
  picture: ReadonlySignal<Picture | undefined>;
  label: string;
  transform?: string;
}) {
  const { picture, label, transform } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => effect(() => void (canvas.current && show(canvas.current, picture.value))), [picture]);
  return <canvas ref={canvas} role="img" aria-label={label} style={{ transform }} />;
}
