import type { Cell } from '../../../../src/model';
import { CELL_RADIUS, touches, ZOOM_FOR, type Box, type Painter, type Pen } from '../../../../src/scene';
import type { Editor } from '../../model/editor';
import { boxedCells } from '../../model/gestures/targets';

/** What lies under the tiles, so that it never covers a label: the cursor, the selection, and an author's holes. */
export function drawUnderlay(editor: Editor, painter: Painter, box: Box, zoom: number): void {
  const focused = editor.keyboard.isBoardFocused.value;
  const now = editor.gestures.current.value;
  const outlines = (cells: readonly Cell[], radius = CELL_RADIUS - 2.5) => {
    const seen = cells.filter((cell) => touches(box, cell));
    return (pen: Pen) => pen.hexagons(seen, radius);
  };
  if (editor.modes.isAuthoring.value)
    painter.shapes(
      { stroke: 'faint', width: 1, dashed: true },
      outlines(editor.board.view.value?.shape.holes ?? [], CELL_RADIUS - 6),
    );
  const selected = now.kind === 'boxing' ? boxedCells(editor, now) : editor.selection.occupants.value;
  painter.shapes({ fill: 'focus', opacity: zoom >= ZOOM_FOR.signs ? 0.4 : 1 }, outlines(selected));
  painter.shapes(
    { stroke: 'focus', width: Math.max(focused ? 2.5 : 1.5, 1.5 / zoom), dashed: !focused },
    outlines([editor.selection.cursor.value]),
  );
}
