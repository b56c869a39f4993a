import type { AnchoredBreakpoint, Anchors } from '../../run';
import type { Watch } from './watch-name';

type Target = Pick<AnchoredBreakpoint, 'anchor' | 'of'>;

/** VS Code sends every data breakpoint to every debug session, so an id must not repeat on another board. */
let lastId = 0;
const targetsByBoard = new WeakMap<Anchors, Map<string, Target>>();

/** The `dataId` by which a client may ask to break on a value. It stands for that tile of that board, wherever it moves. */
export function newDataId(anchors: Anchors, { path, of }: Watch): string {
  const targets = targetsByBoard.get(anchors) ?? new Map<string, Target>();
  const id = `hexpuzzle-${++lastId}`;
  targets.set(id, { anchor: anchors.anchorAt(path), of });
  targetsByBoard.set(anchors, targets);
  return id;
}

export const dataTarget = (anchors: Anchors, id: string): Target | undefined => targetsByBoard.get(anchors)?.get(id);
