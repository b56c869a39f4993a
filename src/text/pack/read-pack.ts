import { grouped, quoted } from '../../base';
import { ASSISTS, type Assist } from '../../model';
import { ProblemList, type Problem, type Span } from '../format/problem';
import { firstOnEachLine, parse } from '../format/read/file';
import { Reader, type Fields } from '../format/read/reader';
import { Words } from '../format/read/spelling';
import { originalOf, type Node, type Tree } from '../format/yaml/tree';
import { ACT_KEYS, CHAPTER_KEYS, MOST_PACK_PUZZLES, PACK_FORMAT, PACK_KEYS } from './keys';

/** A pack, an act or a chapter. Its own puzzles come before those of its groups. */
export interface Group<Puzzle> {
  readonly title: string;
  readonly description: string;
  readonly puzzles: readonly Puzzle[];
  readonly groups: readonly Group<Puzzle>[];
}

export interface PackPath extends Span {
  readonly path: string;
}

export interface PackFile extends Group<PackPath> {
  readonly text: string;
  readonly tree: Tree;
  readonly forbids: readonly Assist[];
  readonly problems: readonly Problem[];
}

/** In the order of play. */
export const puzzlesIn = <Puzzle>({ puzzles, groups }: Group<Puzzle>): Puzzle[] => [...puzzles, ...groups.flatMap(puzzlesIn)];

const ASSIST_WORDS = new Words<Assist>(ASSISTS.map((assist) => [assist, assist, assist.replace(/ise$/, 'ize')]));

/** Reads what it can, and never throws. It opens no other file. */
export function readPack(text: string): PackFile {
  const tree = parse(text, PACK_FORMAT);
  const problems = new ProblemList(text);
  const reader = new Reader(text, problems);
  const fields = reader.fields(tree.root, Words.naming(PACK_KEYS), 'title: My pack');
  reader.integer(fields.format?.value, PACK_KEYS.format.form);
  const forbids = reader.list(fields.forbid?.value).flatMap((node) => readAssist(reader, node) ?? []);
  const pack = new GroupReader(reader).group(fields, { start: 0, end: 0 }, 'A pack');
  // After a syntax error, other problems most likely just follow from it.
  return {
    ...pack,
    text,
    tree,
    forbids,
    problems: tree.problems.length > 0 ? firstOnEachLine(text, tree.problems) : problems.all,
  };
}

function readAssist(reader: Reader, node: Node): Assist | undefined {
  const word = reader.text(node, 'A word');
  if (word === undefined) return undefined;
  const { advice, spellings } = ASSIST_WORDS.adviceFor(word);
  return (
    ASSIST_WORDS.meaningOf(word) ??
    reader.report(node, 'bad-value', `A pack cannot forbid ${quoted(word)}. ${advice}`, { spellings })
  );
}

class GroupReader {
  private count = 0;

  constructor(private readonly reader: Reader) {}

  group(fields: Fields<keyof typeof PACK_KEYS>, place: Span, noun: string): Group<PackPath> {
    const { reader } = this;
    const title = reader.text(fields.title?.value) ?? '';
    if (!title && (fields.title?.value.kind ?? 'scalar') === 'scalar')
      reader.report(fields.title?.key ?? place, 'bad-value', `${noun} needs a title.`);
    return {
      title,
      description: reader.text(fields.description?.value) ?? '',
      puzzles: reader.list(fields.puzzles?.value).flatMap((node) => this.path(node) ?? []),
      groups: [
        ...this.groups(fields.chapters?.value, Words.naming(CHAPTER_KEYS), 'A chapter'),
        ...this.groups(fields.acts?.value, Words.naming(ACT_KEYS), 'An act'),
      ],
    };
  }

  private groups(list: Node | undefined, keys: Words<keyof typeof PACK_KEYS>, noun: string): Group<PackPath>[] {
    return this.reader.list(list).flatMap((node) => {
      const fields = this.reader.fields(node, keys, '- title: First steps');
      const [first] = node.kind === 'mapping' ? node.entries : [];
      return first ? this.group(fields, first.key, noun) : [];
    });
  }

  private path(node: Node): PackPath | undefined {
    if (++this.count === MOST_PACK_PUZZLES + 1)
      this.reader.report(node, 'too-large', `A pack can have ${grouped(MOST_PACK_PUZZLES)} puzzles.`);
    const path = this.count > MOST_PACK_PUZZLES ? undefined : this.reader.path(node);
    const { start, end } = originalOf(node);
    return path === undefined ? undefined : { path, start, end };
  }
}
