import { marked, type Markers } from './markers';
import { each, unitedLines, type Three } from './three-way';

/** The keys from the top of the file down to a piece. */
export type KeyPath = readonly string[];

/** Some lines of the result. A comment belongs to no piece. */
interface Passage {
  readonly path: KeyPath;
  /** In a conflict, our version. */
  readonly text: string | undefined;
  readonly conflict?: Three<string | undefined>;
}

const BLOCK_OF_TEXT = /\s[|>][-+\d]*( +#.*)? *(\n|$)/;

const indentOf = (code: string): string => /^ */.exec(code)?.[0] ?? '';
const deepestCommentAfter = (code = ''): number => (BLOCK_OF_TEXT.test(code) ? indentOf(code).length : Infinity);
const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** The text of a merge while it is being written. */
export class Draft {
  private readonly passages: Passage[] = [];
  /**
   * How many more times each comment may be written. Both sides may have attached one comment to different tiles, and it must
   * not be doubled.
   */
  private readonly commentsLeft = new Map<string, number>();
  /** After a block of text, a comment that is indented further than this would become part of it. */
  private deepestComment = Infinity;

  constructor(texts: Three<string>) {
    const counts = each(texts, (text) => {
      const own = new Map<string, number>();
      for (const [line] of text.matchAll(/^ *#.*/gm)) own.set(line, (own.get(line) ?? 0) + 1);
      return own;
    });
    for (const line of new Set([...counts[1].keys(), ...counts[2].keys()])) {
      const [base, ours, theirs] = each(counts, (own) => own.get(line) ?? 0);
      this.commentsLeft.set(line, Math.max(ours, theirs, ours + theirs - base));
    }
  }

  get conflicts(): KeyPath[] {
    return this.passages.filter(({ conflict }) => conflict).map(({ path }) => path);
  }

  text(markers: Markers): string {
    return textOf(this.passages.flatMap(({ text, conflict }) => (conflict ? marked(conflict, markers) : (text ?? []))));
  }

  resolvedOurWay(): string {
    return textOf(this.passages.flatMap(({ text }) => text ?? []));
  }

  /** The pieces at these offsets of `resolvedOurWay`. */
  pathsAt(offsets: readonly number[]): KeyPath[] {
    const waiting = offsets.toSorted((a, b) => b - a);
    const paths: KeyPath[] = [];
    let end = 0;
    for (const { path, text } of this.passages) {
      if (text !== undefined) end += text.length + 1;
      for (; (waiting.at(-1) ?? end) < end; waiting.pop()) paths.push(path);
    }
    return paths;
  }

  comments(versions: Three<readonly string[]>): void {
    for (const line of unitedLines(versions)) {
      const left = this.commentsLeft.get(line) ?? Infinity;
      if (left > 0) this.comment(line);
      this.commentsLeft.set(line, left - 1);
    }
  }

  /** Puts the comment from the end of some code on a line of its own. */
  remarkAlone(code: string, remark: string): void {
    if (remark.trim()) this.comment(indentOf(code) + remark.trim());
  }

  write(path: KeyPath, code: string, remark: string): void {
    const isBlockOfText = BLOCK_OF_TEXT.test(code);
    if (isBlockOfText) this.remarkAlone(code, remark);
    this.writeWhole(path, isBlockOfText ? code : code + remark);
  }

  writeWhole(path: KeyPath, text: string): void {
    this.passages.push({ path, text });
    this.deepestComment = deepestCommentAfter(text);
  }

  /** Writes a key's line and what is under it. If `mayGo`, the key is left out when that is only comments. */
  writeUnder(path: KeyPath, line: string, mayGo: boolean, writeContent: () => void): void {
    const at = this.passages.length;
    this.writeWhole(path, line);
    writeContent();
    if (mayGo && this.passages.slice(at + 1).every((passage) => passage.path.length === 0)) this.passages.splice(at, 1);
  }

  conflict(path: KeyPath, versions: Three<string | undefined>): void {
    this.passages.push({ path, text: versions[1], conflict: versions });
    this.deepestComment = Math.min(deepestCommentAfter(versions[1]), deepestCommentAfter(versions[2]));
  }

  private comment(line: string): void {
    const text = indentOf(line).length > this.deepestComment ? ' '.repeat(this.deepestComment) + line.trimStart() : line;
    this.passages.push({ path: [], text });
  }
}
