import { batch } from '@preact/signals-core';
import {
  newTile,
  paste,
  shiftBy,
  tilesLeft,
  transformedCell,
  type Cell,
  type Intent,
  type Pasting,
  type Refusal,
  type TileType,
} from '../../../../src/model';
import type { Transform } from '../gestures/gesture';
import type { EditorState } from '../state/editor-state';
import { NO_TILE_SELECTED } from '../state/selection';
import type { SomeActions } from './actions';
import type { Captions } from './captions';

function placement(cell: Cell, type: TileType, file: string | undefined): Intent {
  return file
    ? { kind: 'insert', tiles: [{ ...newTile(cell, type, { file }), portStreams: {} }] }
    : { kind: 'place', cell, type };
}

/** Placing, changing and arranging tiles. */
export class Building {
  readonly actions = {
    place: ({ type }) => this.placeOrChange(type),
    cyclePort: ({ port }) => this.state.edits.act({ kind: 'cyclePort', cells: this.targets, port }),
    setSpeed: ({ speed }) => this.state.edits.act({ kind: 'setSpeed', cells: this.targets, speed }),
    delete: () => this.delete(),
    duplicate: () => this.duplicate(),
    rotate: () => this.turn(1, false),
    rotateBack: () => this.turn(5, false),
    mirror: () => this.turn(0, true),
  } satisfies SomeActions;

  constructor(
    private readonly state: EditorState,
    private readonly captions: Captions,
  ) {}

  /** Uses what is in hand on a cell. A tile type stays in hand for as long as there are more of it. */
  useTool(cell: Cell): void {
    const { edits, hand, selection } = this.state;
    const tool = hand.tool.value;
    if (tool === 'hole') return edits.editPuzzle({ kind: 'toggleHole', cell });
    if (!tool || !edits.act(placement(cell, tool, hand.file.value))) return;
    selection.moveCursor(cell);
    const editable = edits.editable.value;
    if (editable && tilesLeft(editable, tool) === 0) hand.empty();
  }

  /** The cursor and the selection go with the tiles. */
  transform(intent: Transform): void {
    const { edits, selection } = this.state;
    const wasSelected = selection.occupants.value.length > 0;
    batch(() => {
      const changes = edits.act(intent);
      if (!changes) return;
      const moved = changes.map(({ to }) => to).filter((to) => !!to);
      selection.moveCursor(transformedCell(selection.cursor.value, intent.by), wasSelected ? moved : []);
    });
  }

  /** Selects the copies, ready to be dragged on. */
  putDown(pasting: Pasting | Refusal): void {
    const { camera, edits, notice, selection } = this.state;
    if ('refusal' in pasting) return notice.tell(pasting.refusal);
    if (!edits.act(pasting.intent)) return;
    selection.select(pasting.copies);
    camera.reveal(selection.cursor.value);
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

  private turn(turns: number, mirror: boolean): void {
    const pivot = this.state.selection.cursor.value;
    this.transform({ kind: 'transform', cells: this.targets, by: { ...shiftBy({ q: 0, r: 0 }), pivot, turns, mirror } });
  }

  private duplicate(): void {
    const editable = this.state.edits.editable.value;
    const tiles = this.state.selection.targetTiles.value;
    if (editable && tiles.length > 0) this.putDown(paste(editable, tiles));
    else this.state.notice.tell(NO_TILE_SELECTED);
  }
}
