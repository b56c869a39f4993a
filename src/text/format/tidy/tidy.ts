import { readingOrder, SIZE_LIMITS, type Refusal } from '../../../model';
import { lineBreakOf, lineStart } from '../edit/lines';
import { isError } from '../problem';
import { notesFrom } from '../read/cell-notes';
import { readFile, type PuzzleFile } from '../read/file';
import { streamIdentity } from '../read/spelling';
import { Layout, type Line } from './layout';
import { notesIn, type Note } from './notes';

interface Remarks {
  readonly above: string[];
  readonly below: string[];
  beside?: string;
}

const TOO_LARGE = { refusal: 'With its aliases written out, the file would be larger than 2 MiB.' };

/** The file in the clean form, with its comments, its line ends and its byte-order mark. The result is read back and checked. */
export function tidy(file: PuzzleFile): { readonly text: string } | Refusal {
  if (!file.intact || file.problems.some(isError)) return { refusal: 'The file has an error that must be mended first.' };
  // Each node takes at least one character, so this many cannot fit once aliases are written out.
  if ((file.tree.root?.size ?? 0) > SIZE_LIMITS.fileBytes) return TOO_LARGE;
  const notes = notesIn(file.text, file.tree.root);
  const body = withNotes(file.text, new Layout(file).lines, notes);
  const text = (file.text.startsWith('\uFEFF') ? '\uFEFF' : '') + body.replaceAll('\n', lineBreakOf(file.text));
  if (text === file.text) return { text };

  const result = readFile(text);
  if (result.problems.some(({ code }) => code === 'too-large')) return { refusal: 'The clean form would be larger than 2 MiB.' };
  const isFaithful =
    result.problems.length === 0 &&
    meaningOf(result) === meaningOf(file) &&
    commentsOf(notesIn(text, result.tree.root)) === commentsOf(notes);
  return isFaithful ? { text } : { refusal: 'The file is written in a way that cannot be formatted safely.' };
}

/**
 * Comment attachment. The clean lines are made without comments and may be reordered, but each knows the span of the old text
 * that it came from. So each comment is attached to a line by its old position, and is written wherever that line goes. A
 * comment at the end of a line stays beside it, and one inside its span goes above it. One on a line of its own goes above
 * the next line, unless it is indented deeper than that: then it closes the block before, and goes below the previous line.
 * Blank lines are carried in the same way.
 */
function withNotes(text: string, lines: readonly Line[], notes: readonly Note[]): string {
  const remarks = new Map<Line | undefined, Remarks>();
  const remarksOn = (line: Line | undefined): Remarks =>
    remarks.get(line) ?? remarks.set(line, { above: [], below: [] }).get(line)!;
  // An alias and its anchor give lines with the same span. This order attaches the comments to the anchor's lines only.
  const inText = lines.toReversed().sort((a, b) => a.start - b.start);
  let passed = 0;
  for (const note of notes) {
    while ((inText[passed]?.start ?? Infinity) <= note.start) passed++;
    const line = inText[passed - 1];
    const next = inText[passed];
    const isWithin = !!line && note.start < line.end;
    if (!line) remarksOn(undefined).above.push(note.text);
    else if (note.column === undefined && !line.text.includes('\n')) {
      const { beside, above } = remarksOn(line);
      if (beside !== undefined) above.push(beside);
      remarksOn(line).beside = note.text;
    } else if (isWithin || note.column === undefined) {
      if (note.text) remarksOn(line).above.push(note.text);
    } else if (note.text && note.column > (next ? columnOf(text, next) : 0)) {
      const pending = next ? remarksOn(next).above : remarksOn(undefined).below;
      remarksOn(line).below.push(...pending.splice(0), note.text);
    } else (next ? remarksOn(next).above : remarksOn(undefined).below).push(note.text);
  }

  const indented = (indent: number, texts: readonly string[] = []): string[] =>
    texts.map((note) => note && ' '.repeat(indent) + note);
  const rows = lines.flatMap((line) => {
    const { above, below, beside } = remarks.get(line) ?? {};
    const own = beside ? `${line.text} ${beside}` : line.text;
    return [...indented(line.indent, above), ' '.repeat(line.indent) + own, ...indented(line.indentBelow ?? line.indent, below)];
  });
  const all = [...remarksOn(undefined).above, ...rows, ...remarksOn(undefined).below];
  const kept = all.filter((row, index) => row || all[index - 1]);
  if (kept.at(-1) === '') kept.pop();
  return kept.map((row) => `${row}\n`).join('');
}

/** Where the line's text began, dash and all. */
const columnOf = (text: string, { start }: Line): number => text.slice(lineStart(text, start), start + 1).search(/\S/);

const commentsOf = (notes: readonly Note[]): string =>
  notes
    .flatMap(({ text }) => text || [])
    .sort()
    .join('\n');

function meaningOf({ statement, puzzlePath, shape, limits, par, tests, script, views, fixed, notes, tiles }: PuzzleFile): string {
  const sampled = Array.from({ length: Math.min(tests.count, tests.listedCount + 1) }, (_, index) => tests.at(index));
  const shown = views.map(({ stream, style }) => [stream, style]);
  const placed = [fixed, tiles].map((sources) => sources.toSorted(readingOrder).map(({ tile }) => tile));
  return JSON.stringify(
    [statement, puzzlePath, shape, limits, par, tests.count, script?.job.script, sampled, shown, placed, notesFrom(notes)],
    (_key, value: unknown) =>
      value instanceof Map
        ? [...(value as Map<string, number[]>)].map(([name, values]) => [streamIdentity(name), values])
        : value,
  );
}
