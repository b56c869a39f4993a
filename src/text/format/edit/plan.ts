import { cellId, readingOrder, type Refusal, type TileChange } from '../../../model';
import type { Span } from '../problem';
import { formatNeededBy, readFile, type PuzzleFile } from '../read/file';
import { isMerge, isNull, type Mapping } from '../yaml/tree';
import { detach } from './aliases';
import { changesMerged, unmerge } from './merges';
import { Notation } from './notation';
import { applyEdits, inTextOrder, narrowed, thenEdited, type TextEdit } from './text-edit';
import { editTiles, sourcesByCell, type TextChange, type TileSection } from './tile-edits';
import { editPath } from './value-edits';

export interface Planned {
  readonly edits: readonly TextEdit[];
  readonly result: PuzzleFile;
  /** Which tile went where, if the plan was made from them. */
  readonly changes?: readonly TileChange[];
}

/** Text edits and the file that they give, or a refusal. */
export type EditPlan = Planned | Refusal;

export const BROKEN = { refusal: 'The file has an error that must be mended in the text first.' };
export const TOO_UNUSUAL = { refusal: 'The board cannot edit this safely, as it is written. Make the change in the text.' };

export function notationOf({ tree: { root }, text }: Pick<PuzzleFile, 'tree' | 'text'>): Notation {
  return new Notation(root?.kind === 'mapping' && root.flow && root.entries.every(({ key }) => text[key.start] === '"'));
}

/** The plan that takes one version of a file to another, when it was reached in several steps. */
export const planTo = ({ text }: PuzzleFile, result: PuzzleFile): Planned => ({
  edits: narrowed(text, { start: 0, end: text.length, text: result.text }),
  result,
});

interface Step {
  /** The text that is about to change, which is first cut loose from anchors and aliases. */
  readonly spans: readonly Span[];
  readonly edits: (file: PuzzleFile, notation: Notation) => TextEdit[] | undefined;
  readonly holds: (result: PuzzleFile) => boolean;
}

/**
 * Works out a step's edits, applies them to a copy and reads that back. It refuses unless the step's check holds, so that an
 * edit never harms a file. A step that adds a key of a later format raises the file's format too.
 */
export function plan(file: PuzzleFile, step: Step): EditPlan {
  if (!file.intact) return BROKEN;
  const notation = notationOf(file);
  const detaching = detach(file, step.spans, notation);
  const base = detaching.length > 0 ? readFile(applyEdits(file.text, detaching)) : file;
  const edits = base.intact ? step.edits(base, notation) : undefined;
  if (!edits) return TOO_UNUSUAL;
  if (edits.length === 0) return { edits, result: file };

  const result = readFile(applyEdits(base.text, edits));
  const tooLarge = result.intact ? undefined : result.problems.find(({ code }) => code === 'too-large');
  if (tooLarge) return { refusal: tooLarge.message };
  if (!result.intact || !step.holds(result)) return TOO_UNUSUAL;
  const planned = base === file ? { edits: inTextOrder(edits), result } : planTo(file, result);
  if (result.newerKeys.length <= base.newerKeys.length) return planned;
  const raised = planRaisingWithSameRules(result);
  return 'refusal' in raised ? raised : followedBy(file, planned, raised);
}

/**
 * Format 1 forbids some properties without saying so. That ban is written out as the format is raised, or adding a label
 * would change a puzzle's rules. An edit that is itself about the ban, or about those properties, is left as it is.
 */
function planRaisingWithSameRules(file: PuzzleFile): EditPlan {
  const { forbid = [], forbidsByFormat } = file.limits;
  const isAboutBan = file.newerKeys.some(({ name }) => name === 'forbid' || forbid.some((banned) => banned === name));
  if (!forbidsByFormat || isAboutBan) return planRaising(file);
  // This adds a key of format 2, so `plan` goes on to raise the format.
  return plan(file, {
    spans: file.sections.limits ? [file.sections.limits] : [],
    edits: (base, notation) => editPath(base, ['limits', 'forbid'], forbid, notation),
    holds: ({ newerKeys }) => newerKeys.some(({ name }) => name === 'forbid'),
  });
}

/** Puts a file into a format, unless it is in that or a later one. */
export function planRaising(file: PuzzleFile, format = formatNeededBy(file)): EditPlan {
  if (file.format >= format) return { edits: [], result: file };
  return plan(file, {
    spans: file.sections.format ? [file.sections.format] : [],
    edits: (base, notation) => editPath(base, ['format'], format, notation),
    holds: (result) => result.format === format,
  });
}

/** Two plans as one, when the second was made for the result of the first. */
export function followedBy(file: PuzzleFile, first: Planned, second: Planned): Planned {
  const edits = thenEdited(first.edits, second.edits);
  return edits ? { edits, result: second.result } : planTo(file, second.result);
}

/** The smallest text edits that make the changes. */
export function planEdits(file: PuzzleFile, changes: readonly TextChange[], section: TileSection = 'tiles'): EditPlan {
  const mapping = file.sections[section]?.value;
  const isEmpty = !mapping || isNull(mapping) || (mapping.kind === 'list' && mapping.items.length === 0);
  if (!isEmpty && mapping.kind !== 'mapping') return BROKEN;
  if (mapping?.kind === 'list' && file.text.slice(mapping.start, mapping.end).includes('#')) return TOO_UNUSUAL;
  // A section that is an alias needs no unmerging: `plan` writes it out in full, with its `<<` entries expanded.
  if (mapping?.kind === 'mapping' && !mapping.alias && changesMerged(mapping, changes)) {
    const written = planUnmerging(file, section, mapping);
    const edited = 'refusal' in written ? written : planEdits(written.result, changes, section);
    return 'refusal' in edited ? edited : { ...planTo(file, edited.result), changes };
  }

  const growth = changes.reduce((sum, { from, to }) => sum + Number(!!to) - Number(!!from), 0);
  const other = section === 'tiles' ? 'fixed' : 'tiles';
  const planned = plan(file, {
    spans: editedSpans(file, section, changes),
    edits: (base, notation) => editTiles(base, section, changes, notation),
    holds: (result) => {
      const sources = sourcesByCell(result[section]);
      const allPlaced = changes.every(({ to }) => !to || sources.get(cellId(to))?.tile?.type === to.type);
      const counted = result[section].length === file[section].length + growth && result[other].length === file[other].length;
      return allPlaced && counted && (file.tree.anchors.length === 0 || othersUnchanged(file, result, changes));
    },
  });
  return 'refusal' in planned ? planned : { ...planned, changes };
}

/** Writes out the tiles that `<<` brings in. */
function planUnmerging(file: PuzzleFile, section: TileSection, mapping: Mapping): EditPlan {
  const tilesOf = (version: PuzzleFile): string =>
    JSON.stringify(version[section].toSorted(readingOrder).map(({ tile }) => tile));
  return plan(file, {
    spans: mapping.entries.filter(isMerge),
    edits: (base, notation) => unmerge(base, section, notation),
    holds: (result) => tilesOf(result) === tilesOf(file),
  });
}

/** Only through anchors can an edit to one tile reach another. */
function othersUnchanged(before: PuzzleFile, after: PuzzleFile, changes: readonly TextChange[]): boolean {
  const touched = new Set(changes.flatMap(({ from, to }) => [from ?? [], to ?? []].flat().map(cellId)));
  const others = ({ fixed, tiles }: PuzzleFile): string =>
    JSON.stringify([...fixed, ...tiles].filter((source) => !touched.has(cellId(source))).map(({ tile }) => tile));
  return others(before) === others(after);
}

function editedSpans(file: PuzzleFile, section: TileSection, changes: readonly TextChange[]): Span[] {
  const mapping = file.sections[section]?.value;
  if (!mapping || file.tree.anchors.length === 0) return [];
  if (mapping.alias) return [mapping];
  const sources = sourcesByCell(file[section]);
  // A new tile has no text yet, but it changes the mapping, which may itself be anchored.
  return changes.map(({ from }) => (from && sources.get(cellId(from))?.entry) ?? { start: mapping.end, end: mapping.end });
}
