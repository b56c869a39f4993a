import { formatNeededBy, lineBreakOf, planRaising, PUZZLE_SECTIONS, readFile, tidy, type PuzzleFile } from '../../../text';
import { contestedCells } from './contested-cells';
import { Draft, type KeyPath } from './draft';
import { keyText } from './items';
import { USUAL_MARKERS } from './markers';
import { newFaults } from './new-faults';
import { CELL_SECTIONS, pathId, PieceMerger, TILE_SECTIONS } from './piece-merger';
import { piecesOf } from './pieces';
import { changedSide, each, type Three } from './three-way';

export interface Merged {
  readonly text: string;
  /** The cells and keys that are left between conflict markers. */
  readonly conflicts: readonly string[];
  /** The versions were written too differently to combine as they were, so the result is in the clean form. */
  readonly reformatted: boolean;
}

interface Outcome extends Pick<Merged, 'reformatted'> {
  readonly draft: Draft;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** Merges by cell and by key. Nothing if a version cannot be read well enough for that. */
export function merge(texts: Three<string>, markers = USUAL_MARKERS): Merged | undefined {
  const side = changedSide(texts);
  if (side) return { text: texts[side], conflicts: [], reformatted: false };

  const files = each(texts, (text) =>
    readFile(
      text
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n')
        .replace(/(?<=[^\n])$/, '\n'),
    ),
  );
  const outcome = mergeInLaterFormat(files) ?? mergeInSomeLayout(files);
  if (!outcome) return undefined;
  const { draft, reformatted } = outcome;
  const habit = (of: (text: string) => string): string => of(texts[changedSide(each(texts, of)) ?? 1]);
  const mark = habit((text) => (text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : ''));
  return {
    text: mark + draft.text(markers).replaceAll('\n', habit(lineBreakOf)),
    conflicts: draft.conflicts.map((path) => path.map(keyText).join(' ')),
    reformatted,
  };
}

/** When the sides differ in format, the later one is taken wherever the result may need it. */
function mergeInLaterFormat(files: Three<PuzzleFile>): Outcome | undefined {
  const [, ours, theirs] = files;
  if (ours.format === theirs.format) return undefined;
  const format = Math.max(ours.format, theirs.format);
  const outcome = mergeInSomeLayout(
    each(files, (file) => {
      const raised = planRaising(file, format);
      return 'refusal' in raised ? file : raised.result;
    }),
  );
  if (!outcome || outcome.draft.conflicts.length > 0) return outcome;
  return formatNeededBy(readFile(outcome.draft.resolvedOurWay())) === format ? outcome : undefined;
}

function mergeInSomeLayout(files: Three<PuzzleFile>): Outcome | undefined {
  const asWritten = mergeFiles(files);
  const merged = asWritten && !asWritten.layoutsClash ? asWritten : (mergeTidied(files) ?? asWritten);
  return merged && { draft: merged.draft, reformatted: merged !== asWritten };
}

function mergeTidied(files: Three<PuzzleFile>): PieceMerger | undefined {
  const [base, ours, theirs] = each(files, (file) => {
    const tidied = tidy(file);
    return 'text' in tidied ? readFile(tidied.text) : undefined;
  });
  return base && ours && theirs && mergeFiles([base, ours, theirs]);
}

/** A tile, a note or a test conflicts by itself, and anything else with its whole section. */
const unitAround = (path: KeyPath): KeyPath => path.slice(0, [...CELL_SECTIONS, 'tests'].includes(path[0] ?? '') ? 2 : 1);

/** A board's keys exclude each other, and so do a generated input's. A conflict in one of them is a choice between wholes. */
function choiceAround(path: KeyPath): KeyPath[] {
  if (path[0] === 'board') return [['board']];
  return path[0] === 'generate' && path[1] === 'inputs' ? [path.slice(0, 3)] : [];
}

function mergeFiles(files: Three<PuzzleFile>): PieceMerger | undefined {
  const [base, ours, theirs] = each(files, piecesOf);
  if (!base || !ours || !theirs) return undefined;
  const cells = contestedCells(files).flatMap((cell) => TILE_SECTIONS.map((section) => [section, cell]));
  const mergeContesting = (paths: readonly KeyPath[]): PieceMerger | undefined => {
    const merger = new PieceMerger(new Draft(each(files, ({ text }) => text)), new Set([...cells, ...paths].map(pathId)));
    return merger.outline([base, ours, theirs]) ? merger : undefined;
  };
  const first = mergeContesting([]);
  const result = first && readFile(first.draft.resolvedOurWay());
  if (!first || !result?.intact) return undefined;
  const { conflicts } = first.draft;
  if (conflicts.length > 0) {
    const choices = conflicts.flatMap(choiceAround);
    return choices.length > 0 ? mergeContesting(choices) : first;
  }
  const faults = first.draft.pathsAt(newFaults(files, result));
  if (faults.length === 0) return first;

  const atFaults = mergeContesting(faults.map(unitAround));
  if (atFaults?.draft.conflicts.length) return atFaults;
  // Both sides are the same at the place of the fault, so it must come from a change to the rules.
  return mergeContesting(PUZZLE_SECTIONS.filter((section) => section !== 'fixed').map((section) => [section]));
}
