import { diff3Merge } from 'node-diff3';
import { readingOrder } from '../../board/hex';
import { commentsIn } from '../../format/edit/collection-edits';
import { braces } from '../../format/edit/notation';
import { parseCell } from '../../format/read/spelling';
import { keyedItems } from './items';
import type { Block, Piece } from './pieces';
import { changedSide, each, unitedKeys, unitedLines, type Three } from './three-way';

type Versions = Three<Piece | undefined>;

const NO_BLOCK: Block = { pieces: new Map() };
const BLOCK_OF_TEXT = /\s[|>][-+\d]*( +#.*)? *(\n|$)/;
const MOST_LINES_COMPARED = 1000;

const indentOf = (code: string): string => /^ */.exec(code)?.[0] ?? '';
const roomAfter = (code: string): number => (BLOCK_OF_TEXT.test(code) ? indentOf(code).length : Infinity);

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

/** For a description, or a test that is written over several lines. */
function mergeByLines(versions: Versions): string | undefined {
  const [base, ours, theirs] = each(versions, (piece) => piece?.code.split('\n'));
  if (!base || !ours || !theirs || Math.max(base.length, ours.length, theirs.length) > MOST_LINES_COMPARED) return undefined;
  const regions = diff3Merge(ours, base, theirs, { excludeFalseConflicts: true });
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok = [] }) => ok).join('\n') : undefined;
}

/** Writes the lines of a merge. */
export class Weaver {
  readonly lines: string[] = [];
  /** The same without conflicts, to check that they make a file. */
  readonly resolvedOurWay: string[] = [];
  readonly conflicts: string[] = [];
  /** How often each comment may still be written. One above a tile passes to a new first tile, on each side to another. */
  private readonly room = new Map<string, number>();

  /** After a block of text, a comment that is indented further than this would become part of it. */
  private deepestComment = Infinity;

  /** The `contested` cells conflict, though each side has put its tile under another key. */
  constructor(
    texts: Three<string>,
    private readonly contested: ReadonlySet<string>,
  ) {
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
      if (room > 0) this.comment(line);
      this.room.set(line, room - 1);
    }
  }

  /** False if the two sides are laid out too differently. */
  block(written: Three<Block>, path: readonly string[]): boolean {
    const blocks = written.some(({ style }) => style?.endsWith('-')) ? keyedItems(written) : written;
    const [base, ours, theirs] = blocks;
    if (ours.style !== undefined && theirs.style !== undefined && ours.style !== theirs.style) return false;
    const sharedOrder = (own: Block, other: Block): string =>
      [...own.pieces.keys()].filter((key) => other.pieces.has(key)).join('\n');
    const [leader, follower] =
      sharedOrder(ours, base) === sharedOrder(base, ours) && sharedOrder(theirs, base) !== sharedOrder(base, theirs)
        ? [theirs, ours]
        : [ours, theirs];
    const keys = unitedKeys(leader.pieces.keys(), follower.pieces.keys());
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

    const cell = /^(tiles|fixed)$/.test(path[0] ?? '') ? path[1] : undefined;
    const side = cell !== undefined && this.contested.has(cell) ? undefined : chosen(versions);
    const code = side ? versions[side]?.code : cell === undefined ? (mergeBraced(versions) ?? mergeByLines(versions)) : undefined;
    const asLine = (of: string): void => void (remark.trim() && this.comment(indentOf(of) + remark.trim()));
    if (code === undefined && !side) this.conflict(ours, theirs, path);
    // One side may have deleted what the other has written a comment on.
    else if (code === undefined) void (remark !== base?.remark && asLine(base?.code ?? ''));
    else if (!BLOCK_OF_TEXT.test(code)) this.write(code + remark);
    else {
      asLine(code);
      this.write(code);
    }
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
    this.deepestComment = Math.min(...[...own, ...other].map(roomAfter));
    this.conflicts.push(path.join(' ').replace(/ new \d+ /, ' '));
  }

  private comment(line: string): void {
    const fitted = indentOf(line).length > this.deepestComment ? ' '.repeat(this.deepestComment) + line.trimStart() : line;
    this.lines.push(fitted);
    this.resolvedOurWay.push(fitted);
  }

  private write(code: string): void {
    this.lines.push(code);
    this.resolvedOurWay.push(code);
    this.deepestComment = roomAfter(code);
  }
}
