import type { WorkspaceEdit } from 'vscode-languageserver';
import { nameOf, quoted } from '../../base';
import { cellId, cleanLabel, gridOf, whyNotLabel, type Intent, type Refusal, type Tile } from '../../model';
import { applyEdits } from '../format/edit/text-edit';
import type { Loaded } from '../format/library';
import { notesFrom } from '../format/read/cell-notes';
import { readFile, type PuzzleFile } from '../format/read/file';
import { boardNamedBy, fileWithNamesake, labelMentionsOf, labelsIn, type LabelGroup, type LabelMention } from './labels';
import type { LinkSearch } from './link-search';
import { distinct, lineEdits, reworded } from './locations';
import { streamsIn } from './mentions';

/** Renames a label. That of a Constant changes on its namesakes and in each `set` that uses it, or else nowhere. */
export async function renameLabel(
  loaded: Loaded,
  mention: LabelMention,
  typed: string,
  searchLinks: LinkSearch,
): Promise<WorkspaceEdit | Refusal> {
  const label = cleanLabel(typed);
  const fault = label ? whyNotLabel(label) : 'A label cannot be empty.';
  if (fault) return { refusal: fault };
  const files = await searchLinks([boardNamedBy(loaded.id, mention)], loaded.files);
  return relabelled(files, loaded, mention, label, labelMentionsOf(files, loaded, mention));
}

/**
 * The edits in other files that a label's change on the board needs. A `set` follows once no Constant is left with the old label.
 * If it could not go on reaching just the same Constants, the change is refused.
 */
export async function followLabelChange(
  loaded: Loaded,
  { cells, label: typed }: Extract<Intent, { kind: 'setLabel' }>,
  searchLinks: LinkSearch,
): Promise<WorkspaceEdit | Refusal> {
  const label = cleanLabel(typed);
  const chosen = gridOf(cells);
  const isChanged = (tile: Tile): boolean => !tile.fixed && chosen.has(cellId(tile));
  const { tiles, parameters } = loaded.puzzle.board;
  const constants = tiles.filter((tile) => tile.type === 'constant' && isChanged(tile));
  const lost = [...parameters].flatMap(([old, holders]) => (old !== label && holders.every(isChanged) ? old : []));
  if (lost.length === 0) return {};

  const files = await searchLinks([loaded.id], loaded.files);
  for (const old of lost) {
    const mention = labelsIn(loaded.file).find((own) => own.label === old && own.source.tile?.type === 'constant');
    if (!mention) continue;
    const users = labelMentionsOf(files, loaded, mention).filter(({ id }) => id !== loaded.id);
    const [user] = users;
    if (!user) continue;
    const use = `A custom tile in ${nameOf(user.id)} sets ${quoted(old)}`;
    if (!label) return { refusal: `${use}. Take it out of that tile first.` };
    if (constants.some((tile) => tile.label !== old)) return { refusal: `${use}, and would then set other Constants too.` };
    return relabelled(files, loaded, mention, label, users);
  }
  return {};
}

function relabelled(
  files: ReadonlyMap<string, PuzzleFile>,
  loaded: Loaded,
  mention: LabelMention,
  label: string,
  groups: readonly LabelGroup[],
): WorkspaceEdit | Refusal {
  const taken = label === mention.label ? undefined : fileWithNamesake(files, loaded.id, mention, label);
  if (taken) return { refusal: `There is already a Constant labelled ${quoted(label)}, in ${nameOf(taken)}.` };
  const mayHideUse = ({ text }: PuzzleFile): boolean => /\bset\b/i.test(text) && text.includes(mention.label);
  const touched = new Set(groups.map(({ id }) => id));
  const [broken] = [...files].find(([id, file]) => !file.intact && (touched.has(id) || mayHideUse(file))) ?? [];
  if (broken) return { refusal: `Mend the syntax error in ${nameOf(broken)} first.` };

  const changes: WorkspaceEdit['changes'] = {};
  for (const { id, file, mentions } of groups) {
    const edits = distinct(mentions).map((span) => reworded(file, span, label));
    const renamed = new Set(mentions);
    const after = readFile(applyEdits(file.text, edits));
    if (namesIn(file, (each) => (renamed.has(each) ? label : each.label)) !== namesIn(after, (each) => each.label))
      return {
        refusal: `In ${nameOf(id)} the change would reach more than this label, as the file is written. Rename it by hand.`,
      };
    changes[id] = lineEdits(file, edits);
  }
  return { changes };
}

/** Through an alias, the text of a label can also be that of another label, a stream, a note or a title. */
function namesIn(file: PuzzleFile, labelOf: (mention: LabelMention) => string): string {
  const streams = streamsIn(file).map(({ name }) => name);
  return JSON.stringify([file.statement, file.problems.length, notesFrom(file.notes), streams, labelsIn(file).map(labelOf)]);
}
