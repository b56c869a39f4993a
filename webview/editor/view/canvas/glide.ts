import { computed, signal } from '@preact/signals';
import type { Frame } from '../../../../src/protocol';
import { drawGliding, ZOOM_FOR, type Box, type Painter, type Scene } from '../../../../src/scene';
import type { Editor } from '../../model/editor';

const LONGEST_MILLISECONDS = 260;
const FASTEST_GLIDING_SPEED = 8;

/** Animates the values of the cycle before, on their way along the links to the tiles that have just used them. */
export class Glide {
  private readonly moment = signal<{ readonly before: Scene; readonly progress: number } | undefined>(undefined);
  readonly isUnderWay = computed(() => !!this.moment.value);
  private request = 0;

  constructor(private readonly editor: Editor) {}

  /** Call just before the editor takes the frame. */
  into(next: Frame): void {
    const before = this.editor.scenes.live.value;
    const cycle = this.editor.run.cycle.value;
    if (next.cycle === cycle && !next.phase) return;
    cancelAnimationFrame(this.request);
    this.moment.value = undefined;
    const duration = this.durationFor(next);
    if (!before?.valueOn || next.cycle !== cycle + 1 || duration === 0 || next.phase || before.phase) return;
    const start = performance.now();
    const advance = (): void => {
      const share = (performance.now() - start) / duration;
      this.moment.value = share < 1 ? { before, progress: share * share * (3 - 2 * share) } : undefined;
      if (share < 1) this.request = requestAnimationFrame(advance);
    };
    advance();
  }

  draw(painter: Painter, box: Box, zoom: number): void {
    const moment = this.moment.value;
    const after = moment && this.editor.scenes.live.value;
    if (after) drawGliding(painter, [moment.before, after], box, zoom, moment.progress);
  }

  private durationFor({ playing, speed }: Frame): number {
    if (this.editor.modes.settings.value.reduceMotion || matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
    if (this.editor.camera.viewpoint.value.zoom < ZOOM_FOR.values) return 0;
    if (!playing) return LONGEST_MILLISECONDS;
    return speed === 'flat out' || speed > FASTEST_GLIDING_SPEED ? 0 : Math.min(LONGEST_MILLISECONDS, 750 / speed);
  }
}
