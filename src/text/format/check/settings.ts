import { quoted } from '../../../base';
import type { Board } from '../../../model';
import type { ProblemList } from '../problem';
import { adviceFor } from '../read/spelling';
import type { TileSource } from '../read/tiles';

const labelLists = new WeakMap<Board, string[]>();

/** Reports each label in a custom tile's `set` that no Constant of its part has. */
export function checkSettings(part: Board, { settings }: TileSource, problems: ProblemList): void {
  for (const { label, key, value } of settings) {
    if (value === undefined || part.parameters.has(label)) continue;
    const labels = labelLists.get(part) ?? [...part.parameters.keys()];
    labelLists.set(part, labels);
    const { advice, spellings } = adviceFor(label, labels);
    const message = `The inner board has no Constant labelled ${quoted(label)}. ${advice || 'Label one there, or remove this.'}`;
    problems.report(key, 'bad-value', message, { spellings });
  }
}
