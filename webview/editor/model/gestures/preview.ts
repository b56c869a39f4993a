import { propose, type Cell, type Intent, type Refusal, type TileChange } from '../../../../src/model';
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

const pathOf = (intent: Intent | undefined): Preview['path'] => (intent?.kind === 'wire' ? intent.path : undefined);

function showing({ edits }: EditorState, { proposal, label, warns, asked }: Plan, at: Cell): Preview | undefined {
  const editable = edits.editable.value;
  if (!editable) return undefined;
  if (!proposal) return { changes: [], at, refused: false, label };
  // The changes that were asked for are shown even though they are refused.
  const refused = ({ refusal }: Refusal, intent: Intent | undefined): Preview => {
    const outcome = intent && propose(editable, intent);
    const changes = outcome && 'changes' in outcome ? outcome.changes : [];
    return { changes, path: pathOf(intent), at, refused: true, label: refusal };
  };
  if ('refusal' in proposal) return refused(proposal, asked);
  const outcome = edits.outcomeOf(proposal);
  if ('refusal' in outcome) return refused(outcome, proposal);
  return { changes: outcome.changes, path: pathOf(proposal), at, refused: false, warns, label };
}

export function previewOf(state: EditorState, gesture: Gesture): Preview | undefined {
  if (isFollowing(gesture))
    return showing(state, planOf(state, gesture), gesture.kind === 'assisting' ? gesture.at : endOf(gesture));
  if (!('over' in gesture) || !gesture.over) return undefined;
  const plan = planOfDrop(state, gesture.over);
  return plan && showing(state, plan, gesture.over.cell);
}
