import { grouped } from '../../../base';
import {
  GeneratedTests,
  inFormat1,
  ScriptedTests,
  SIZE_LIMITS,
  testSuite,
  type Direction,
  type Limits,
  type Score,
  type Shape,
  type Statement,
  type TestSuite,
} from '../../../model';
import { encodingProblem, NOT_UTF8 } from '../encoding';
import { problemAt, ProblemList, type Problem, type Span } from '../problem';
import { parseYaml } from '../yaml/parse';
import { recovered } from '../yaml/recover';
import { quickParse } from '../yaml/shortcuts';
import { conflictMarkers } from '../yaml/syntax-advice';
import { contains, isNull, touches, type Node, type Tree } from '../yaml/tree';
import { readNotes, type NoteSource } from './cell-notes';
import { readGenerate } from './generate';
import { FIRST_FORMAT, LATEST_FORMAT, SECTION_KEYS } from './keys';
import { Reader, type Fields, type NewerKey } from './reader';
import { readLimits, readPar, readShape } from './rules';
import type { ScriptSource } from './script';
import { folded, Words } from './spelling';
import { readTests, StreamRegister, type StreamMention } from './tests';
import { readTiles } from './tile-section';
import type { TileSource } from './tiles';
import { readViews, type ViewSource } from './views';

export const FILE_TOO_LARGE = 'The file is larger than 2 MiB, the most that a puzzle file can be.';

export type Section = keyof typeof SECTION_KEYS;
export const SECTION_ORDER = Object.keys(SECTION_KEYS) as Section[];
/** What a solution file takes from its puzzle. */
export const PUZZLE_SECTIONS = SECTION_ORDER.slice(SECTION_ORDER.indexOf('puzzle') + 1, SECTION_ORDER.indexOf('notes'));

/** One file on its own: all that could be read, where it stands, and what is wrong with it. */
export interface PuzzleFile {
  readonly text: string;
  /** Its bytes are not UTF-8, so that no edit may touch it. */
  readonly isMalformed: boolean;
  readonly tree: Tree;
  /** False when the text cannot be trusted to mean what it seems to. Such a file is shown, but never edited. */
  readonly intact: boolean;
  /** Intact, or broken only on some tiles' own lines, so that the rest can still be checked. */
  readonly checkable: boolean;
  readonly problems: readonly Problem[];
  readonly sections: Fields<Section>;
  /** The format that it says it is in. */
  readonly format: number;
  readonly newerKeys: readonly NewerKey[];
  /** In a solution file, the path of its puzzle. */
  readonly puzzlePath?: string;
  readonly statement: Statement;
  readonly shape: Shape;
  readonly limits: Limits;
  readonly par: Partial<Score>;
  /** A script's tests are in it by name alone. */
  readonly tests: TestSuite;
  readonly script?: ScriptSource;
  readonly streamMentions: Readonly<Record<Direction, ReadonlyMap<string, Span>>>;
  readonly testStreams: readonly StreamMention[];
  /** Where each listed test is written. */
  readonly testNodes: readonly Node[];
  readonly emptyOutputs: readonly Span[];
  readonly views: readonly ViewSource[];
  readonly fixed: readonly TileSource[];
  readonly notes: readonly NoteSource[];
  readonly tiles: readonly TileSource[];
}

export interface NamedFile {
  readonly id: string;
  readonly file: PuzzleFile;
}

/** Never throws. */
export function readFile(text: string, isMalformed = false): PuzzleFile {
  const tree = isMalformed ? parseMalformed(text) : parse(text);
  const problems = new ProblemList(text);
  const reader = new Reader(text, problems);
  const sections = reader.fields(tree.root, Words.naming(SECTION_KEYS), 'title: My puzzle');
  const value = (section: Section): Node | undefined => sections[section]?.value;

  const format = reader.integer(value('format'), SECTION_KEYS.format.form) ?? FIRST_FORMAT;
  const puzzlePath = reader.in('puzzle').path(value('puzzle'));
  if (sections.puzzle && !isNull(sections.puzzle.value)) {
    for (const section of PUZZLE_SECTIONS) {
      const entry = sections[section];
      if (entry)
        reader.report(
          entry.key,
          'unknown-key',
          `A solution file takes ${section} from its puzzle. Remove this, or remove puzzle.`,
        );
      sections[section] = undefined;
    }
  }

  const prose = (section: Section): string => reader.in(section).text(value(section)) ?? '';
  const hints = reader.list(value('hints')).flatMap((hint) => reader.in('hints').text(hint) ?? []);
  const limits = readLimits(reader.in('limits'), value('limits'));
  const register = new StreamRegister();
  const { tests: listed, nodes: testNodes, emptyOutputs } = readTests(reader.in('tests'), value('tests'), register);
  const generate = readGenerate(reader.in('generate'), sections.generate, register, limits.strict);
  const script = generate instanceof GeneratedTests ? undefined : generate;
  const generated = generate instanceof GeneratedTests ? generate : script && new ScriptedTests(script.job.count);
  const mentions = register.firstMention;
  const tests = testSuite(listed, generated, { in: [...mentions.in.keys()], out: [...mentions.out.keys()] }, limits.strict);
  // A sandbox or a part has no scores to keep comparable.
  const isFirstFormatPuzzle = format === FIRST_FORMAT && tests.expectsOutput;

  const file = {
    text,
    isMalformed,
    tree,
    sections,
    format,
    newerKeys: reader.newerKeys,
    puzzlePath,
    statement: { title: prose('title'), author: prose('author'), description: prose('description'), hints },
    shape: readShape(reader.in('board'), value('board')),
    limits: isFirstFormatPuzzle ? inFormat1(limits) : limits,
    par: readPar(reader.in('par'), value('par')),
    tests,
    script,
    streamMentions: mentions,
    testStreams: register.mentions,
    testNodes,
    emptyOutputs,
    views: readViews(reader.in('views'), value('views')),
    fixed: readTiles(reader.in('fixed'), value('fixed'), true),
    notes: readNotes(reader.in('notes'), value('notes')),
    tiles: readTiles(reader.in('tiles'), value('tiles'), false),
  };
  for (const key of reader.newerKeys.filter((newer) => newer.format > format))
    reader.in(key.section).report(key, 'needs-format', `${key.name} needs format: ${key.format} at the top of the file.`);
  if (tree.problems.length === 0) {
    const intact = !tree.root || isNull(tree.root) || tree.root.kind === 'mapping';
    return { ...file, intact, checkable: intact, problems: problems.all };
  }
  // After a syntax error, other problems most likely just follow from it. They are kept only if every broken line is among
  // the tiles.
  const checkable = tree.brokenLines?.every((line) => isAmongTiles(text, tree, line)) ?? false;
  const others = checkable ? problems.all.filter((problem) => !isOnBrokenLine(tree, problem)) : [];
  return { ...file, intact: false, checkable, problems: [...firstOnEachLine(text, tree.problems), ...others] };
}

/** The oldest format that has all its keys. */
export const formatNeededBy = ({ newerKeys }: PuzzleFile): number =>
  newerKeys.reduce((needed, { format }) => Math.max(needed, format), FIRST_FORMAT);

/** True of a problem on a line that has a syntax error already. */
export const isOnBrokenLine = ({ brokenLines }: Tree, { code, start }: Problem): boolean =>
  code !== 'syntax' && !!brokenLines?.some((line) => touches(line, start));

function isAmongTiles(text: string, { root }: Tree, line: Span): boolean {
  const key = root?.kind === 'mapping' ? root.entries.findLast(({ start }) => start <= line.start)?.key : undefined;
  return key?.kind === 'scalar' && /^(tiles|fixed)$/i.test(key.text) && !contains(line, key) && text[line.start - 1] === ' ';
}

export function parse(text: string, latestFormat = LATEST_FORMAT): Tree {
  const refused = (problem: Problem): Tree => ({ anchors: [], problems: [problem] });
  if (text.length > SIZE_LIMITS.fileBytes || new TextEncoder().encode(text).length > SIZE_LIMITS.fileBytes) {
    return refused(problemAt({ start: 0, end: 0 }, 'too-large', FILE_TOO_LARGE));
  }
  const [conflict] = conflictMarkers(text);
  if (conflict) return refused(conflict);
  // UTF-16 and binary files have a NUL among their first few bytes.
  const nul = text.indexOf('\0');
  if (nul >= 0 && nul < 4) return refused(problemAt({ start: 0, end: 0 }, 'syntax', NOT_UTF8));
  if (nul >= 0) return refused(problemAt({ start: nul, end: nul + 1 }, 'syntax', 'There is a NUL character here. Delete it.'));

  // The parser knows neither a lone CR as a line end, nor the no-break spaces of text pasted from a page. Offsets stay as they are.
  const plain = text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00A0', ' ');
  // It also trips over a list as a key, such as `[1, 2]:`, anywhere but first in its mapping.
  const requoted = plain.replace(/^( +)\[([-+\d, ]+)\](?= *:)/gm, '$1"$2"');
  const sound = requoted === plain ? undefined : parseTolerantly(plain);
  const tree = sound?.problems.length === 0 ? sound : parseTolerantly(requoted);
  const refusal = tree.root?.kind === 'mapping' ? refusalOf(tree.root.entries, latestFormat) : undefined;
  return refusal ? refused(refusal) : tree;
}

/**
 * For a file that is not UTF-8. It keeps the tree, so that the board can be shown, and reports the encoding, unless another
 * fault left no tree at all.
 */
function parseMalformed(text: string): Tree {
  const { root, anchors, problems } = parse(text);
  return { root, anchors, problems: root || problems.length === 0 ? [encodingProblem(text)] : problems };
}

function parseTolerantly(text: string): Tree {
  const { tree, exact, work } = quickParse(text);
  if (exact || tree.problems[0]?.code === 'too-large') return tree;
  const partial = tree.problems.length > 0 ? recovered(text, tree, work) : undefined;
  return partial ?? (work === text.length ? tree : parseYaml(text));
}

/** What must be known before anything is read: that the format is ours, and that there are not too many tiles. */
function refusalOf(entries: readonly { key: Node; value: Node }[], latestFormat: number): Problem | undefined {
  const section = (name: Section): Node | undefined =>
    entries.find(({ key }) => key.kind === 'scalar' && folded(key.text) === name)?.value;
  const format = section('format');
  if (format?.kind === 'scalar' && Number(format.text) > latestFormat && /\d/.test(format.text)) {
    return problemAt(
      format,
      'newer-format',
      `This file is in format ${Number(format.text)}, and this Hexpuzzle reads formats up to ${latestFormat}. Update Hexpuzzle to open it.`,
    );
  }
  const tiles = [section('fixed'), section('tiles')].flatMap((node) => (node?.kind === 'mapping' ? node.entries : []));
  const excess = tiles[SIZE_LIMITS.tiles];
  return excess && problemAt(excess.key, 'too-large', `A board can have ${grouped(SIZE_LIMITS.tiles)} tiles.`);
}

export function firstOnEachLine(text: string, problems: readonly Problem[]): Problem[] {
  const sorted = problems.toSorted((a, b) => a.start - b.start);
  return sorted.filter((problem, index) => index === 0 || text.slice(sorted[index - 1]?.start, problem.start).includes('\n'));
}
