import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellId, type Tile } from '../../../../src/model';
import { drawBoard, drawGrid } from '../../../../src/scene';
import { followSize } from '../../../shared/camera-events';
import { keepPainted, type Draw } from '../../../shared/keep-painted';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';
import { drawCauses, drawHit, drawTrace, marksOf } from './draw-marks';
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

/** Stands in a corner, where it hides none of what it speaks of. A screen reader has the same in the cell's description. */
function TraceCard(): JSX.Element | null {
  const sentences = useEditor().pointing.trace.value?.sentences ?? [];
  return sentences.length === 0 ? null : (
    <p class="trace" aria-hidden="true">
      {sentences.join(' ')}
    </p>
  );
}

/** Three layers, so that moving the pointer or the cursor never redraws the tiles, nor a run the grid. */
export function BoardCanvas({ glide }: { glide: Glide }): JSX.Element {
  const editor = useEditor();
  // Before the effects that paint, so that the first paint has its size.
  useLayoutEffect(() => {
    if (document.hasFocus()) focusBoard();
    return over.current ? followSize(editor.camera, over.current) : undefined;
  }, [editor]);
  const under = usePainted((painter, box, zoom) => {
    const isOnBoard = editor.scenes.isOnBoard.value;
    if (isOnBoard) drawGrid(painter, isOnBoard, box, zoom);
    drawUnderlay(editor, painter, box, zoom);
    drawCauses(editor, painter, box, zoom);
    drawHit(editor, painter);
    drawTrace(editor, painter, box, zoom);
  });
  const middle = usePainted((painter, box, zoom) => {
    const scene = editor.scenes.seenAt(zoom);
    if (!scene) return;
    const lit = editor.explanation.lit.value?.cells;
    const recedes = lit && ((tile: Tile) => !lit.has(cellId(tile)));
    drawBoard(painter, { ...scene, recedes, marks: marksOf(editor, scene, box), isGliding: glide.isUnderWay.value }, box, zoom);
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
      <TraceCard />
      <div id="cell-description" class="unseen" aria-live="polite">
        {editor.description}
      </div>
    </>
  );
}
