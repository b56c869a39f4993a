import { signal } from '@preact/signals';
import type { Frame } from '../../../src/protocol';
import type { Scene } from '../../../src/scene';
import { frame, settings } from '../state';
import { scene } from './scene';

const LONGEST_MILLISECONDS = 260;
const FASTEST_GLIDING_SPEED = 8;

/** The values of the cycle before, on their way along the links to the tiles that have just used them. */
export const glide = signal<{ readonly before: Scene; readonly progress: number } | undefined>(undefined);
let request = 0;

function durationFor({ playing, speed }: Frame): number {
  if (settings.value.reduceMotion || matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
  if (!playing) return LONGEST_MILLISECONDS;
  return speed === 'flat out' || speed > FASTEST_GLIDING_SPEED ? 0 : Math.min(LONGEST_MILLISECONDS, 750 / speed);
}

/** Call just before a frame is taken. */
export function glideInto(next: Frame): void {
  const [before, cycle] = [scene.value, frame.value?.cycle ?? 0];
  if (next.cycle === cycle && !next.phase) return;
  cancelAnimationFrame(request);
  glide.value = undefined;
  const [start, duration] = [performance.now(), durationFor(next)];
  if (!before?.valueOn || next.cycle !== cycle + 1 || duration === 0 || next.phase || before.phase) return;
  const advance = (): void => {
    const share = (performance.now() - start) / duration;
    glide.value = share < 1 ? { before, progress: share * share * (3 - 2 * share) } : undefined;
    if (share < 1) request = requestAnimationFrame(advance);
  };
  advance();
}
