import { propose, type Cell, type TileChange } from '../../../../src/model';
import type { EditorState } from '../state/editor-state';
import { planOfDrop } from './dropping';
import { endOf, planOf } from './following';
import { isFollowing, type Gesture, type Plan } from './gesture';

/** What a gesture would do if it ended now. */
export interface Preview {
  readonly changes: readonly TileChange[];
  readonly path?: readonly Cell[];
  readonly at: Cell;
  readonly refused: boolean;
  readonly warns?: boolean;
  readonly label: string;
}

function showing({ edits }: EditorState, { proposal, label, warns }: Plan, at: Cell): Preview | undefined {
  const editable = edits.editable.value;
  if (!editable) return undefined;
  if (!proposal) return { changes: [], at, refused: false, label };
  if ('refusal' in proposal) return { changes: [], at, refused: true, label: proposal.refusal };
  const path = proposal.kind === 'wire' ? proposal.path : undefined;
  const outcome = edits.outcomeOf(proposal);
  if ('changes' in outcome) return { changes: outcome.changes, path, at, refused: false, warns, label };
  // The changes that were asked for are shown even though they are refused.
  const asked = propose(editable, proposal);
  return { changes: 'changes' in asked ? asked.changes : [], path, at, refused: true, label: outcome.refusal };
}

export function previewOf(state: EditorState, gesture: Gesture): Preview | undefined {
  if (isFollowing(gesture))
    return showing(state, planOf(state, gesture), gesture.kind === 'assisting' ? gesture.at : endOf(gesture));
  if (!('over' in gesture) || !gesture.over) return undefined;
  const plan = planOfDrop(state, gesture.over);
  return plan && showing(state, plan, gesture.over.cell);
}
