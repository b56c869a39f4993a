import { batch } from '@preact/signals-core';
import {
  cellId,
  cellOf,
  paste,
  tilesLeft,
  transformedCell,
  type Cell,
  type Intent,
  type Pasting,
  type Refusal,
  type Tile,
  type TileType,
  type Transform,
} from '../../../../src/model';
import { planOfDrop, tileInHand } from '../gestures/dropping';
import type { Opening } from '../gestures/gesture';
import type { EditorState } from '../state/editor-state';
import { NO_TILE_SELECTED } from '../state/selection';
import type { SomeActions } from './actions';
import type { Captions } from './captions';

const placement = (tile: Tile): Intent =>
  tile.properties.file ? { kind: 'insert', tiles: [tile] } : { kind: 'place', cell: cellOf(tile), type: tile.type };

/** Placing, changing and arranging tiles. */
export class Building {
  readonly actions = {
    place: ({ type }) => this.placeOrChange(type),
    cyclePort: ({ port }) => this.state.edits.act({ kind: 'cyclePort', cells: this.targets, port }),
    setSpeed: ({ speed }) => this.state.edits.act({ kind: 'setSpeed', cells: this.targets, speed }),
    delete: () => this.delete(),
    duplicate: () => this.duplicate(),
  } satisfies SomeActions;

  constructor(
    private readonly state: EditorState,
    private readonly captions: Captions,
  ) {}

  /** Uses what is in hand on a cell, or in a wire. A tile type stays in hand for as long as there are more of it. */
  useTool(cell: Cell, opening?: Opening): void {
    const { edits, hand, notice, selection } = this.state;
    if (hand.tool.value === 'hole') return edits.editPuzzle({ kind: 'toggleHole', cell });
    const tile = tileInHand(this.state, cell);
    const intent = opening ? planOfDrop(this.state, opening)?.proposal : tile && placement(tile);
    if (!tile || !intent) return;
    if ('refusal' in intent) return notice.tell(intent.refusal);
    const changes = edits.act(intent);
    if (!changes) return;
    const placed = changes.find(({ from, to }) => !from && to?.type === tile.type)?.to;
    selection.moveCursor(placed ?? opening?.cell ?? cell);
    const editable = edits.editable.value;
    if (editable && tilesLeft(editable, tile.type) === 0) hand.empty();
  }

  /** The cursor and the selection go with the tiles, which the intent moves in this way. */
  move(intent: Intent, by: Transform): void {
    const { edits, selection } = this.state;
    const selected = selection.occupants.value.filter(({ fixed }) => !fixed);
    batch(() => {
      const changes = edits.act(intent);
      if (!changes) return;
      const moves = new Map(changes.flatMap(({ from, to }) => (from ? [[cellId(from), to] as const] : [])));
      const moved = selected.flatMap((cell) => (moves.has(cellId(cell)) ? (moves.get(cellId(cell)) ?? []) : cell));
      selection.moveCursor(transformedCell(selection.cursor.value, by), moved);
    });
  }

  /** Selects the copies, ready to be dragged on. */
  putDown(pasting: Pasting | Refusal): void {
    const { camera, edits, notice, selection } = this.state;
    if ('refusal' in pasting) return notice.tell(pasting.refusal);
    if (!edits.act(pasting.intent)) return;
    selection.select(pasting.copies);
    camera.reveal(selection.cursor.value, pasting.copies);
  }

  private get targets(): readonly Cell[] {
    return this.state.selection.targets.value;
  }

  private placeOrChange(type: TileType): void {
    const { edits, selection } = this.state;
    if (this.targets.some((cell) => selection.isOccupied(cell))) edits.act({ kind: 'setType', cells: this.targets, type });
    else edits.act({ kind: 'place', cell: selection.cursor.value, type });
  }

  /** Where there is no tile, it is the note that goes. */
  private delete(): void {
    const { edits, selection } = this.state;
    const hasTiles = this.targets.some((cell) => selection.isOccupied(cell));
    if (hasTiles || !this.captions.removeNote()) edits.act({ kind: 'remove', cells: this.targets });
  }

  private duplicate(): void {
    const editable = this.state.edits.editable.value;
    const tiles = this.state.selection.targetTiles.value;
    if (editable && tiles.length > 0) this.putDown(paste(editable, tiles));
    else this.state.notice.tell(NO_TILE_SELECTED);
  }
}
