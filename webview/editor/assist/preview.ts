import { propose, type EditableBoard } from '../../../src/model';
import type { Preview } from '../board/gesture';
import { act, outcomeOf } from '../editing';
import { moveCursor } from '../selection';
import { tell } from '../state';
import type { Assisting } from './assistance';

/** Its label stands in the card with the buttons, where it hides no tile. */
export function previewOf(editable: EditableBoard, { at, proposal, label }: Assisting): Preview {
  const empty = { changes: [], at, inCard: true };
  if (!proposal) return { ...empty, refused: false, label };
  if ('refusal' in proposal) return { ...empty, refused: true, label: proposal.refusal };
  const proposed = propose(editable, proposal);
  const outcome = outcomeOf(proposal);
  return {
    ...empty,
    changes: 'changes' in proposed ? proposed.changes : [],
    path: proposal.kind === 'wire' ? proposal.path : undefined,
    refused: 'refusal' in outcome,
    label: 'refusal' in outcome ? outcome.refusal : label,
  };
}

export function accept({ proposal, at }: Assisting): void {
  if (proposal && 'refusal' in proposal) tell(proposal.refusal);
  else if (proposal && act(proposal)) moveCursor(at);
}
