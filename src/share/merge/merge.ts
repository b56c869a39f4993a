import { readingOrder } from '../../board/hex';
import { commentsIn } from '../../format/edit/collection-edits';
import { lineBreakOf } from '../../format/edit/lines';
import { braces } from '../../format/edit/notation';
import { readFile, type PuzzleFile } from '../../format/read/file';
import { parseCell } from '../../format/read/spelling';
import { tidy } from '../../format/tidy/tidy';
import { piecesOf, type Block, type Piece } from './pieces';
import { changedSide, each, unitedKeys, unitedLines, type Three } from './three-way';

export interface Merged {
  readonly text: string;
  /** The cells and keys that are left between conflict markers. */
  readonly conflicts: readonly string[];
  /** The versions were written too differently to combine as they were, so the result is in the clean form. */
  readonly reformatted: boolean;
}

type Versions = Three<Piece | undefined>;

const NO_BLOCK: Block = { pieces: new Map() };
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
  if (!base || !ours || !theirs) return undefined;
  const weaver = new Weaver(each(files, ({ text }) => text));
  if (!weaver.block([base.block, ours.block, theirs.block], [])) return undefined;
  weaver.comments([base.tail, ours.tail, theirs.tail]);
  const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
  return readFile(textOf(weaver.resolvedOurWay)).intact ? { text: textOf(weaver.lines), conflicts: weaver.conflicts } : undefined;
}

/** The version that stands for all: chosen by text, or else by meaning if that loses no comment. */
function chosen<Version extends Pick<Piece, 'code' | 'meaning'>>(versions: Three<Version | undefined>): 1 | 2 | undefined {
  const byText = changedSide(each(versions, (version) => version?.code));
  const side = byText ?? changedSide(each(versions, (version) => version?.meaning));
  const comments = each(versions, (version) => commentsIn(version?.code ?? '', '\n'));
  return byText ?? (side && [comments[0], comments[side]].includes(comments[side === 1 ? 2 : 1]) ? side : undefined);
}

function mergeBraced(versions: Versions): string | undefined {
  const [base, ours, theirs] = each(versions, (piece) => piece?.braced);
  if (!ours || !theirs || (versions[0] && !base)) return undefined;
  const entries: string[] = [];
  for (const key of unitedKeys(ours.entries.keys(), theirs.entries.keys())) {
    const own = each([base, ours, theirs], (braced) => braced?.entries.get(key));
    const side = chosen(own);
    if (!side) return undefined;
    if (own[side]) entries.push(own[side].code);
  }
  return ours.key + braces(entries);
}

/** Writes the lines of a merge. */
class Weaver {
  readonly lines: string[] = [];
  /** The same without conflicts, to check that they make a file. */
  readonly resolvedOurWay: string[] = [];
  readonly conflicts: string[] = [];
  /** How often each comment may still be written. One above a tile passes to a new first tile, on each side to another. */
  private readonly room = new Map<string, number>();

  constructor(texts: Three<string>) {
    const counts = each(texts, (text) => {
      const own = new Map<string, number>();
      for (const [line] of text.matchAll(/^ *#.*/gm)) own.set(line, (own.get(line) ?? 0) + 1);
      return own;
    });
    for (const line of new Set([...counts[1].keys(), ...counts[2].keys()])) {
      const [base, ours, theirs] = each(counts, (own) => own.get(line) ?? 0);
      this.room.set(line, Math.max(ours, theirs, ours + theirs - base));
    }
  }

  comments(versions: Three<readonly string[]>): void {
    for (const line of unitedLines(versions)) {
      const room = this.room.get(line) ?? Infinity;
      if (room > 0) this.write(line);
      this.room.set(line, room - 1);
    }
  }

  /** False if the two sides are laid out too differently. */
  block(blocks: Three<Block>, path: readonly string[]): boolean {
    const [, ours, theirs] = blocks;
    if (ours.style !== undefined && theirs.style !== undefined && ours.style !== theirs.style) return false;
    const keys = unitedKeys(ours.pieces.keys(), theirs.pieces.keys());
    const cells = new Map(keys.map((key) => [key, parseCell(key)]));
    const order = (a: string, b: string): number => readingOrder(cells.get(a)!, cells.get(b)!);
    const inOrder = ({ pieces }: Block): boolean =>
      [...pieces.keys()].every((key, at, all) => at === 0 || order(all[at - 1]!, key) < 0);
    if (keys.every((key) => cells.get(key)) && inOrder(ours) && inOrder(theirs)) keys.sort(order);
    return keys.every((key) =>
      this.piece(
        each(blocks, ({ pieces }) => pieces.get(key)),
        [...path, key],
      ),
    );
  }

  private piece(versions: Versions, path: readonly string[]): boolean {
    this.comments(each(versions, (piece) => piece?.lead ?? []));
    const [base, ours, theirs] = versions;
    const remarks = each(versions, (piece) => piece?.remark ?? '');
    const remarked = changedSide(remarks);
    const remark = remarked ? remarks[remarked] : [remarks[1], remarks[2].trim()].filter(Boolean).join(' ').replace(/^#/, ' #');
    if (versions.every((piece) => !piece || piece.block)) return this.opened(versions, remark, path);
    const isEmpty = (piece: Piece | undefined): boolean => !piece?.block?.pieces.size;
    if (!versions.every(isEmpty)) return false;

    const side = chosen(versions);
    const code = side ? versions[side]?.code : mergeBraced(versions);
    if (code !== undefined) this.write(code + remark);
    else if (!side) this.conflict(ours, theirs, path);
    // One side has deleted what the other has written a comment on.
    else if (remark.trim() && remark !== base?.remark) this.write(`${/^ */.exec(base?.code ?? '')?.[0] ?? ''}${remark.trim()}`);
    return true;
  }

  /** A key that one side has deleted stays for as long as something is left under it. */
  private opened(versions: Versions, remark: string, path: readonly string[]): boolean {
    const side = changedSide(each(versions, (piece) => piece?.code)) ?? (versions[1] ? 1 : 2);
    const [at, resolvedAt] = [this.lines.length, this.resolvedOurWay.length];
    this.write(((versions[side] ?? versions[side === 1 ? 2 : 1])?.code ?? '') + remark);
    if (
      !this.block(
        each(versions, (piece) => piece?.block ?? NO_BLOCK),
        path,
      )
    )
      return false;
    if (versions[side] || remark.trim() || this.lines.slice(at + 1).some((line) => /^\s*[^\s#]/.test(line))) return true;
    this.lines.splice(at, 1);
    this.resolvedOurWay.splice(resolvedAt, 1);
    return true;
  }

  private conflict(ours: Piece | undefined, theirs: Piece | undefined, path: readonly string[]): void {
    const [own, other] = [ours, theirs].map((piece) => (piece ? [piece.code + piece.remark] : [])) as [string[], string[]];
    this.lines.push('<<<<<<< ours', ...own, '=======', ...other, '>>>>>>> theirs');
    this.resolvedOurWay.push(...own);
    this.conflicts.push(path.join(' '));
  }

  private write(line: string): void {
    this.lines.push(line);
    this.resolvedOurWay.push(line);
  }
}
