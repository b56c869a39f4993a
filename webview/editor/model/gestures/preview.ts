import { counted, grouped } from '../../../../src/base';
import { cellName, propose, tilesLeft, type Cell, type EditableBoard, type Intent, type TileChange } from '../../../../src/model';
import type { Edits } from '../state/edits';
import { endOf, intentOf } from './following';
import { isFollowing, type Gesture } from './gesture';

/** What a gesture would do if it ended now. */
export interface Preview {
  readonly changes: readonly TileChange[];
  readonly path?: readonly Cell[];
  readonly at: Cell;
  readonly refused: boolean;
  readonly label: string;
}

function wireLabel(editable: EditableBoard, path: readonly Cell[], changes: readonly TileChange[]): string {
  const laid = changes.filter(({ from }) => !from).length;
  const left = tilesLeft(editable, 'equal') - laid;
  const cost = laid === 0 ? '' : ` · ${counted(laid, 'Equal tile')}${left < Infinity ? `, leaving ${grouped(left)}` : ''}`;
  return `Delay ${counted(path.length - 1, 'cycle')}${cost}`;
}

export function previewOf(edits: Edits, gesture: Gesture): Preview | undefined {
  if (!isFollowing(gesture)) return undefined;
  const editable = edits.editable.value;
  if (!editable) return undefined;
  const at = gesture.kind === 'assisting' ? gesture.at : endOf(gesture);

  const showing = (intent: Intent, labelFor: (changes: readonly TileChange[]) => string): Preview => {
    const path = intent.kind === 'wire' ? intent.path : undefined;
    const outcome = edits.outcomeOf(intent);
    if ('changes' in outcome) return { changes: outcome.changes, path, at, refused: false, label: labelFor(outcome.changes) };
    // The changes that were asked for are shown even though they are refused.
    const proposal = propose(editable, intent);
    return { changes: 'changes' in proposal ? proposal.changes : [], path, at, refused: true, label: outcome.refusal };
  };

  if (gesture.kind === 'assisting') {
    const { proposal, label } = gesture;
    if (!proposal) return { changes: [], at, refused: false, label };
    if ('refusal' in proposal) return { changes: [], at, refused: true, label: proposal.refusal };
    return showing(proposal, () => label);
  }
  const intent = intentOf(edits, gesture);
  if (!intent) {
    const label = `${gesture.kind === 'wiring' ? 'Wiring' : 'Moving'}: Enter finishes, Esc cancels`;
    return { changes: [], at, refused: false, label };
  }
  return showing(intent, (changes) =>
    intent.kind === 'wire' ? wireLabel(editable, intent.path, changes) : `Move to ${cellName(at)}`,
  );
}
