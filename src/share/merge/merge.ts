import { cellName } from '../../board/hex';
import { lineBreakOf } from '../../format/edit/lines';
import { readFile, type PuzzleFile } from '../../format/read/file';
import { tidy } from '../../format/tidy/tidy';
import { piecesOf } from './pieces';
import { changedSide, each, type Three } from './three-way';
import { Weaver } from './weaver';

export interface Merged {
  readonly text: string;
  /** The cells and keys that are left between conflict markers. */
  readonly conflicts: readonly string[];
  /** The versions were written too differently to combine as they were, so the result is in the clean form. */
  readonly reformatted: boolean;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** Merges by cell and by key. Nothing if a version cannot be read well enough for that. */
export function merge(texts: Three<string>): Merged | undefined {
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
  const asWritten = mergeFiles(files);
  const merged = asWritten ?? mergeTidied(files);
  if (!merged) return undefined;
  const habit = (of: (text: string) => string): string => of(texts[changedSide(each(texts, of)) ?? 1]);
  const mark = habit((text) => (text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : ''));
  return { text: mark + merged.text.replaceAll('\n', habit(lineBreakOf)), conflicts: merged.conflicts, reformatted: !asWritten };
}

function mergeTidied(files: Three<PuzzleFile>): ReturnType<typeof mergeFiles> {
  const [base, ours, theirs] = each(files, (file) => {
    const tidied = tidy(file);
    return 'text' in tidied ? readFile(tidied.text) : undefined;
  });
  return base && ours && theirs && mergeFiles([base, ours, theirs]);
}

function mergeFiles(files: Three<PuzzleFile>): Pick<Merged, 'text' | 'conflicts'> | undefined {
  const [base, ours, theirs] = each(files, piecesOf);
  const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
  function weave(contested: ReadonlySet<string>): (Pick<Merged, 'text' | 'conflicts'> & { file: PuzzleFile }) | undefined {
    const weaver = new Weaver(
      each(files, ({ text }) => text),
      contested,
    );
    if (!base || !ours || !theirs || !weaver.block([base.block, ours.block, theirs.block], [])) return undefined;
    weaver.comments([base.tail, ours.tail, theirs.tail]);
    const file = readFile(textOf(weaver.resolvedOurWay));
    return file.intact ? { text: textOf(weaver.lines), conflicts: weaver.conflicts, file } : undefined;
  }
  const first = weave(new Set());
  const known = new Set(files.flatMap(takenTwice));
  const contested = (first ? takenTwice(first.file) : []).filter((cell) => !known.has(cell));
  return contested.length > 0 ? weave(new Set(contested)) : first;
}

/** The cells that hold both a fixed tile and a player's. */
function takenTwice({ fixed, tiles }: PuzzleFile): string[] {
  const cells = new Set(fixed.map(cellName));
  return tiles.map(cellName).filter((cell) => cells.has(cell));
}
