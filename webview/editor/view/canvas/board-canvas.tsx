import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawBoard, ZOOM_FOR } from '../../../../src/scene';
import { followSize } from '../../../shared/camera-events';
import { keepPainted, type Draw } from '../../../shared/keep-painted';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';
import { drawCauses, drawMarks } from './draw-marks';
import type { Glide } from './glide';
import { drawOverlay } from './overlay';
import { pointerHandlers } from './pointer-events';
import { drawUnderlay } from './underlay';

/** Keeps the `draw` of the first render. */
function usePainted(draw: Draw): RefObject<HTMLCanvasElement | null> {
  const { camera } = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? keepPainted(canvas.current, camera, draw) : undefined), [camera]);
  return canvas;
}

/** Three layers, so that moving the pointer or the cursor never redraws the tiles. */
export function BoardCanvas({ glide }: { glide: Glide }): JSX.Element {
  const editor = useEditor();
  // Before the effects that paint, so that the first paint has its size.
  useLayoutEffect(() => {
    if (document.hasFocus()) focusBoard();
    return over.current ? followSize(editor.camera, over.current) : undefined;
  }, [editor]);
  const under = usePainted((painter, box, zoom) => {
    drawUnderlay(editor, painter, box, zoom);
    drawCauses(editor, painter, zoom);
  });
  const middle = usePainted((painter, box, zoom) => {
    // From far off no value can be seen, so a run gives no cause to repaint.
    const scene = zoom >= ZOOM_FOR.links ? editor.scenes.live.value : editor.scenes.still.value;
    if (!scene) return;
    drawBoard(painter, scene, box, zoom);
    drawMarks(editor, painter, scene, box, zoom);
  });
  const over = usePainted((painter, box, zoom) => {
    glide.draw(painter, box, zoom);
    drawOverlay(editor, painter, box, zoom);
  });

  return (
    <>
      <canvas ref={under} aria-hidden="true" />
      <canvas ref={middle} class="board-layer" aria-hidden="true" />
      <canvas
        ref={over}
        id="board"
        role="application"
        aria-label="Board"
        aria-description="Press question mark for the keys."
        tabIndex={0}
        data-pointer={editor.pointer.shape}
        onFocus={() => editor.keyboard.setBoardFocused(true)}
        onBlur={() => editor.keyboard.setBoardFocused(false)}
        {...pointerHandlers(editor)}
      />
      <div id="cell-description" class="unseen" aria-live="polite">
        {editor.description}
      </div>
    </>
  );
}
