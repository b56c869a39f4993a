import type { Point } from '../../src/scene';
import type { Camera } from './camera';

const PIXELS_A_LINE = 16;

export const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

export function followWheel(camera: Camera, event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
  camera.wheel({ at: pointOf(event), across: event.deltaX * unit, down: event.deltaY * unit, ctrlKey: event.ctrlKey });
}

/** Keeps the camera's viewport the size of a canvas, until the result is called. */
export function followSize(camera: Camera, canvas: HTMLCanvasElement): () => void {
  const measure = (): void => camera.resize(canvas.clientWidth, canvas.clientHeight);
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  measure();
  return () => observer.disconnect();
}
