import type { CSSProperties, JSX } from 'preact';
import { grouped } from '../../../../src/base';
import type { Cell } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { CELL_RADIUS, centreOf, shifted, showsWholeNote, ZOOM_FOR } from '../../../../src/scene';
import { isError } from '../../../../src/text';
import type { Camera } from '../../../shared/camera';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { BoardCanvas } from '../canvas/board-canvas';
import type { Glide } from '../canvas/glide';
import { ActionButton } from '../common/action-button';
import { AfterBoard } from '../common/after-board';
import { useEditor } from '../common/editor-context';
import { Breadcrumb } from '../debug/breadcrumb';
import { GifProgress } from '../result/gif-progress';
import { AssistCard, toneOf } from './assist-card';

function FirstError({ view }: { view: BoardView }): JSX.Element | null {
  const editor = useEditor();
  const [first, ...others] = view.problems.filter(isError);
  if (!first) return null;
  const { line, column, message } = first;
  return (
    <div class="card error" role="alert">
      <Icon name="error" />
      <p>
        {view.access === 'broken' && <strong>The file cannot be read, and is left as it is. </strong>}
        Line {line + 1}: {message}
        {others.length > 0 && <span class="aside"> ({grouped(others.length)} more in Problems)</span>}
      </p>
      <Button onClick={() => editor.host.send({ kind: 'showText', line, column })}>Open as Text</Button>
    </div>
  );
}

function Notice(): JSX.Element {
  const text = useEditor().notice.text.value;
  return <div aria-live="assertive">{text && <p class="card notice">{text}</p>}</div>;
}

/** Puts a card above a cell, leaning inwards near an edge so that it is never cut off. */
function above(camera: Camera, cell: Cell): CSSProperties {
  const { x, y } = camera.toScreen(shifted(centreOf(cell), 0, -CELL_RADIUS));
  const share = Math.min(1, Math.max(0, x / camera.viewport.value.width));
  return { left: `${100 * share}%`, top: `${Math.max(50, y)}px`, translate: `${-100 * share}% -100%` };
}

/** The whole of each note under the pointer that the board shows only in part. */
function HoveredNotes(): JSX.Element | null {
  const { camera, captions, gestures, pointer } = useEditor();
  const cell = gestures.current.value.kind === 'idle' ? pointer.hovered.value?.cell : undefined;
  const isFarOff = camera.viewpoint.value.zoom < ZOOM_FOR.details;
  const cards = cell ? captions.cardsAt(cell).filter((card) => isFarOff || !showsWholeNote(card)) : [];
  if (!cell || cards.length === 0) return null;
  const isLow = camera.toScreen(centreOf(cell)).y > camera.viewport.value.height / 2;
  const below = { top: `${camera.toScreen(shifted(centreOf(cell), 0, CELL_RADIUS)).y}px`, transform: 'translateY(100%)' };
  return (
    <p class="card preview note-text" style={{ ...above(camera, cell), ...(isLow ? {} : below) }}>
      {cards.map(({ note }) => note.text).join('\n')}
    </p>
  );
}

/** At the top or the bottom, whichever is further from a cell. */
function awayFrom(camera: Camera, cell: Cell): CSSProperties {
  const isLow = camera.toScreen(centreOf(cell)).y > camera.viewport.value.height / 2;
  return { left: '50%', translate: '-50%', maxWidth: 'calc(100% - 20px)', ...(isLow ? { top: '36px' } : { bottom: '10px' }) };
}

/** Stands above the end of a wire. Other edits change the tiles all around the pointer, so their label keeps clear of it. */
function PreviewLabel(): JSX.Element {
  const editor = useEditor();
  // A proposal's label stands in its card, where it hides no tile.
  const shown = editor.gestures.current.value.kind === 'assisting' ? undefined : editor.gestures.preview.value;
  return (
    <div aria-live="polite">
      {shown && (
        <p class={`card preview ${toneOf(shown)}`} style={(shown.path ? above : awayFrom)(editor.camera, shown.at)}>
          {shown.label}
        </p>
      )}
    </div>
  );
}

/** The canvas, and what floats over it. Messages float so that the board never shifts under the pointer. */
export function Stage({ view, glide }: { view: BoardView; glide: Glide }): JSX.Element {
  const editor = useEditor();
  return (
    <div class={`stage ${view.access}`}>
      <BoardCanvas glide={glide} />
      <AfterBoard>
        <Breadcrumb view={view} />
        <div class="view-buttons">
          {!editor.modes.forbidden.value.includes('hint') && <ActionButton kind="hint" icon="hint" />}
          <ActionButton kind="toggleTiming" icon="timing" pressed={editor.modes.showsTiming.value} />
          <ActionButton kind="zoomOut" icon="zoomOut" />
          <ActionButton kind="zoomIn" icon="zoomIn" />
          <ActionButton kind="fit" icon="fit" />
          <ActionButton kind="showKeys" icon="keys" />
        </div>
        <PreviewLabel />
        <HoveredNotes />
        <div class="cards">
          <Notice />
          <GifProgress />
          <AssistCard />
          <FirstError view={view} />
        </div>
      </AfterBoard>
    </div>
  );
}
