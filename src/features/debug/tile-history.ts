import { cellId, cellWithId, type Cell } from '../../model';
import type { PuzzleFile, TextEdit } from '../../text';
import { movesInText, movesOfGesture, type Move, type Slot } from './tile-moves';

/** An edit made on a board, which knows exactly where each tile went. */
export interface Gesture {
  readonly before: string;
  readonly after: string;
  readonly changes: readonly Move<Cell>[];
}

/** Gives the cell that a tile is on now, or nothing while the tile is deleted. */
export type CellAnchor = () => Cell | undefined;

interface Version {
  readonly fingerprint: string;
  /** The slots that differ from the version before. */
  readonly moves: ReadonlyMap<Slot, Slot>;
}

/**
 * A linked list of all moves, undone ones included. An anchor points to the last link that it has applied, and catches up
 * when it is read. Links that no anchor needs are garbage collected.
 */
interface MoveLog {
  next?: MoveLog & Pick<Version, 'moves'>;
}

/**
 * Follows the tiles of one file through its edits. It keeps a stack of versions, like the editor's undo stack. A text
 * that has been seen before is taken for an Undo or a Redo, and the moves in between are reversed or repeated. A deleted
 * tile moves to a slot of its own, from which reversing the move brings it back.
 */
export class TileHistory {
  private readonly versions: Version[];
  private position = 0;
  private latest: MoveLog = {};
  private expected: Gesture | undefined;

  constructor(private file: PuzzleFile) {
    this.versions = [{ fingerprint: fingerprintOf(file.text), moves: new Map() }];
  }

  /** Call before the gesture's text arrives. */
  expect(gesture: Gesture): void {
    this.expected = gesture;
  }

  /** `edits` led from the last text to this one, if they are known. */
  update(file: PuzzleFile, edits: readonly TextEdit[]): void {
    const { file: before, expected } = this;
    if (file.text === before.text) return;
    this.file = file;
    this.expected = undefined;
    const fingerprint = fingerprintOf(file.text);
    if (expected?.before === before.text && expected.after === file.text)
      return this.addVersion(fingerprint, movesOfGesture(expected.changes));
    const known = this.positionOf(fingerprint);
    if (known === undefined) this.addVersion(fingerprint, movesInText(before, edits, file));
    else this.goTo(known);
  }

  anchorAt(cell: Cell): CellAnchor {
    let slot: Slot = cellId(cell);
    let link = this.latest;
    return () => {
      for (; link.next; link = link.next) slot = link.next.moves.get(slot) ?? slot;
      return typeof slot === 'number' ? cellWithId(slot) : undefined;
    };
  }

  /** The nearest version with this text. Of two that are equally near, the earlier. */
  private positionOf(fingerprint: string): number | undefined {
    const { versions, position } = this;
    for (let distance = 1; distance < versions.length; distance++) {
      if (versions[position - distance]?.fingerprint === fingerprint) return position - distance;
      if (versions[position + distance]?.fingerprint === fingerprint) return position + distance;
    }
    return undefined;
  }

  private addVersion(fingerprint: string, moves: readonly Move[]): void {
    const slots = new Map(moves.map(({ from = Symbol(), to = Symbol() }) => [from, to]));
    this.versions.splice(this.position + 1, Infinity, { fingerprint, moves: slots });
    this.goTo(this.position + 1);
  }

  private goTo(target: number): void {
    for (; this.position < target; this.position++) this.publish(this.versions[this.position + 1]!.moves);
    for (; this.position > target; this.position--)
      this.publish(new Map(Array.from(this.versions[this.position]!.moves, ([from, to]) => [to, from])));
  }

  private publish(moves: Version['moves']): void {
    this.latest.next = { moves };
    this.latest = this.latest.next;
  }
}

/** Stands for a text, since keeping every version of a large file would take too much memory. */
function fingerprintOf(text: string): string {
  let first = 0;
  let second = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second + code, 0x5bd1e995) ^ (second >>> 15);
  }
  return `${text.length} ${first} ${second}`;
}
