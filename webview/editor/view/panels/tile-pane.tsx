import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { counted } from '../../../../src/base';
import { linksOf } from '../../../../src/features';
import {
  CATALOG,
  cellId,
  cellName,
  cellOf,
  occupantsOf,
  operandOrderMatters,
  type Cell,
  type EditableBoard,
  type Tile,
} from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { Checkbox } from '../../../shared/toolkit';
import type { Tool } from '../../model/state/hand';
import { ActionButton } from '../common/action-button';
import { useEditor } from '../common/editor-context';
import { TileDebugging } from '../debug/tile-debugging';
import { NoteControl } from './caption-controls';
import { PartButton } from './part-panels';
import { shared } from './property-control';
import { TileControls } from './tile-controls';
import { TileFacts } from './tile-facts';
import { TileGlyph } from './tile-glyph';

function instructions(tool: Tool | undefined): string {
  if (tool === 'hole') return 'Click a cell to make a hole, or a hole to fill it. Esc stops.';
  if (tool) return `${CATALOG[tool].help} Click an empty cell to place it, or a wire to put it in. Esc stops.`;
  return 'Choose a tile, then click a cell. Drag from tile to tile to wire them; empty cells on the way get Equal tiles. Press ? for all keys.';
}

interface Subject {
  readonly editable: EditableBoard | undefined;
  readonly cells: readonly Cell[];
  readonly all: readonly Tile[];
}

/** Its controls take longer to make than a frame lasts, so it follows a gesture only once the board has been painted. */
export function TilePane({ view }: { view: BoardView }): JSX.Element {
  const { edits, selection } = useEditor();
  const latest = useComputed((): Subject => ({
    editable: edits.editable.value,
    cells: selection.targets.value,
    all: selection.targetTiles.value,
  })).value;
  const [shown, show] = useState(latest);
  useEffect(() => show(latest), [latest]);
  return useMemo(() => <Properties view={view} {...shown} />, [view, shown]);
}

function Properties({ view, editable, cells, all }: { view: BoardView } & Subject): JSX.Element | null {
  const editor = useEditor();
  const [cell] = cells;
  if (!editable || !cell) return null;
  const occupants = occupantsOf(editable, cells);
  const own = all.filter(({ fixed }) => !fixed);
  const locked = view.access !== 'editable' || occupants.every(({ fixed }) => fixed);
  const [tile] = cells.length === 1 ? all : [];
  const heading =
    cells.length > 1
      ? counted(cells.length, 'tile')
      : tile
        ? CATALOG[tile.type].title
        : occupants.length > 0
          ? 'Unknown tile'
          : 'Cell';
  const fixed = shared(all, (other) => other.fixed);

  return (
    <section class="tile-pane" aria-label="Properties">
      <header>
        {tile && <TileGlyph type={tile.type} />}
        <h2>{heading}</h2>
        <span class="aside">{[cells.length === 1 && cellName(cell), fixed && 'fixed'].filter(Boolean).join(' · ')}</span>
      </header>
      {(occupants.length === 0 || tile) && (
        <p class="aside">{tile ? CATALOG[tile.type].help : instructions(editor.hand.tool.value)}</p>
      )}
      {occupants.length > 0 && !locked && (
        <div class="button-row">
          <ActionButton kind="rotate" icon="rotate" />
          <ActionButton kind="mirror" icon="mirror" />
          <ActionButton kind="duplicate" icon="duplicate" />
          <ActionButton kind="delete" icon="remove" />
          {tile && tile.in.length > 1 && operandOrderMatters(tile) && <ActionButton kind="swapOperands" icon="swap" />}
          {all.length <= 2 && all.some((each) => linksOf(editable.grid, each).length > 0) && (
            <>
              <ActionButton kind="shorten" icon="shorten" />
              <ActionButton kind="lengthen" icon="add" />
            </>
          )}
        </div>
      )}
      <PartButton editable={editable} tiles={all} />
      {editor.modes.isAuthoring.value && all.length > 0 && (
        <Checkbox
          label="Fixed"
          value={fixed === true}
          mixed={fixed === undefined}
          onChange={(value) => editor.edits.editPuzzle({ kind: 'setFixed', cells: all.map(cellOf), fixed: value })}
        />
      )}
      {all.length > 0 && <TileControls editable={editable} tiles={own.length > 0 ? own : all} disabled={locked} />}
      {cells.length === 1 && <NoteControl key={`note ${cellId(cell)}`} cell={cell} />}
      {cells.length === 1 && <TileFacts view={view} cell={cell} tile={tile} />}
      {tile && <TileDebugging key={`debug ${cellId(tile)}`} tile={tile} />}
    </section>
  );
}
