import type { Range, WorkspaceEdit } from 'vscode-languageserver';
import { nameOf, quoted } from '../../base';
import type { Refusal } from '../../model';
import { applyEdits, replacement } from '../format/edit/text-edit';
import type { Loaded } from '../format/library';
import { rangeIn } from '../format/positions';
import { notesFrom } from '../format/read/cell-notes';
import { readFile, type PuzzleFile } from '../format/read/file';
import { streamIdentity } from '../format/read/spelling';
import type { Scripts } from '../script/scripts';
import { boardNamedBy, labelsIn } from './labels';
import type { LinkSearch } from './link-search';
import { distinct, lineEdits, reworded } from './locations';
import { FORMULA_NAME, streamsIn, type StreamMention } from './mentions';
import { renameLabel } from './rename-label';
import { keepsTests, scriptEdits } from './script-rename';
import { named, siblingStreams } from './streams';
import { subjectAt } from './subject';

const NO_NAME = { refusal: 'Only a stream or a label can be renamed.' };

export function renameTargetAt(loaded: Loaded, offset: number): { range: Range; placeholder: string } | Refusal {
  const subject = subjectAt(loaded, offset);
  if (subject?.kind === 'label') return { range: rangeIn(loaded.file, subject.span), placeholder: subject.mention.label };
  return subject?.kind === 'stream' ? { range: rangeIn(loaded.file, subject.span), placeholder: subject.mention.name } : NO_NAME;
}

/** Renames a label, or a stream in the puzzle, its solutions, and the custom tiles that hold them. It changes all of these or none. */
export async function renameAt(
  loaded: Loaded,
  offset: number,
  typed: string,
  searchLinks: LinkSearch,
  scripts?: Scripts,
): Promise<WorkspaceEdit | Refusal> {
  const subject = subjectAt(loaded, offset);
  if (subject?.kind === 'label') return renameLabel(loaded, subject.mention, typed, searchLinks);
  if (subject?.kind !== 'stream') return NO_NAME;
  const name = typed.trim();
  if (!name || /\p{Cc}/u.test(name)) return { refusal: 'A stream needs a name, on one line.' };
  const siblings = siblingStreams(
    await searchLinks([boardNamedBy(loaded.id, subject.mention)], loaded.files),
    loaded.id,
    subject.mention,
  );
  const [taken] = streamIdentity(name) === streamIdentity(subject.mention.name) ? [] : named(siblings, name);
  if (taken) return { refusal: `There is already a stream ${quoted(name)}, in ${nameOf(taken.id)}.` };
  const broken = siblings.find(({ file }) => !file.intact);
  if (broken) return { refusal: `Mend the syntax error in ${nameOf(broken.id)} first.` };

  const changes: WorkspaceEdit['changes'] = {};
  for (const { id, file, mentions } of named(siblings, subject.mention.name)) {
    if (mentions.some(({ role }) => role === 'formula') && !isFormulaName(name))
      return { refusal: 'A formula uses this stream, so its name can have only letters, digits and _, and no digit first.' };
    const edits = distinct(mentions).map((mention) =>
      mention.role === 'formula' ? replacement(mention, name) : reworded(file, mention, name),
    );
    if (!onlyRenames(file, readFile(applyEdits(file.text, edits)), new Set(mentions), name))
      return {
        refusal: `In ${nameOf(id)} the change would reach more than this stream, as the file is written. Rename it by hand.`,
      };
    const old = subject.mention.name;
    if (mentions.some(({ role }) => role === 'test') && file.script) {
      edits.push(...scriptEdits(file, old, name));
      if (!(await keepsTests([file, readFile(applyEdits(file.text, edits))], [old, name], scripts)))
        return {
          refusal: `The script in ${nameOf(id)} has an error, or names this stream in a way that cannot be followed. Rename it by hand.`,
        };
    }
    changes[id] = lineEdits(file, edits);
  }
  return { changes };
}

const isFormulaName = (name: string): boolean => FORMULA_NAME.exec(name)?.[0] === name && !/^(true|false|null|this)$/.test(name);

/**
 * Checks that an edit changed only the stream's name. Through an alias, one piece of text can also name another stream, or be
 * a title.
 */
function onlyRenames(before: PuzzleFile, after: PuzzleFile, renamed: ReadonlySet<StreamMention>, name: string): boolean {
  const summary = (file: PuzzleFile, names: readonly string[]): string => {
    const { statement, problems, tests } = file;
    const captions = [labelsIn(file).map(({ label }) => label), notesFrom(file.notes)];
    const testNames = Array.from({ length: tests.listedCount }, (_, index) => tests.nameAt(index));
    return JSON.stringify([statement, problems.length, testNames, captions, names.map(streamIdentity).sort()]);
  };
  const expected = streamsIn(before).map((mention) => (renamed.has(mention) ? name : mention.name));
  const found = streamsIn(after).map((mention) => mention.name);
  return summary(before, expected) === summary(after, found);
}
