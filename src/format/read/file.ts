import type { Direction } from '../../board/hex';
import type { Limits, Score, Statement, TestSuite } from '../../board/puzzle';
import type { Shape } from '../../board/shape';
import { SIZE_LIMITS } from '../../board/size-limits';
import { testSuite } from '../../board/test-suite';
import { grouped } from '../../board/words';
import { problemAt, ProblemList, type Problem, type Span } from '../problem';
import { conflictMarkers } from '../yaml/syntax-advice';
import { parseWithShortcuts } from '../yaml/shortcuts';
import { isNull, type Node, type Tree } from '../yaml/tree';
import { readGenerate } from './generate';
import { Reader, type Fields } from './reader';
import { readLimits, readPar, readShape } from './rules';
import { folded, Words } from './spelling';
import { readTests, StreamRegister } from './tests';
import { readTiles, type TileSource } from './tiles';

export const FORMAT = 1;
export const FILE_TOO_LARGE = 'The file is larger than 2 MiB, the most that a puzzle file can be.';

const PUZZLE_SECTIONS = ['hints', 'board', 'limits', 'par', 'tests', 'generate', 'fixed'] as const;
export const SECTION_ORDER = ['format', 'title', 'author', 'description', 'puzzle', ...PUZZLE_SECTIONS, 'tiles'] as const;
export type Section = (typeof SECTION_ORDER)[number];
const SECTIONS = Words.of<Section>(SECTION_ORDER);

/** One file on its own: all that could be read, where it stands, and what is wrong with it. */
export interface PuzzleFile {
  readonly text: string;
  readonly tree: Tree;
  /** False when the text cannot be trusted to mean what it seems to. Such a file is shown, but never edited. */
  readonly intact: boolean;
  readonly problems: readonly Problem[];
  readonly sections: Fields<Section>;
  /** In a solution file, the path of its puzzle. */
  readonly puzzlePath?: string;
  readonly statement: Statement;
  readonly shape: Shape;
  readonly limits: Limits;
  readonly par: Partial<Score>;
  readonly tests: TestSuite;
  readonly streamMentions: Readonly<Record<Direction, ReadonlyMap<string, Span>>>;
  readonly emptyOutputs: readonly Span[];
  readonly fixed: readonly TileSource[];
  readonly tiles: readonly TileSource[];
}

/** Never throws. */
export function readFile(text: string): PuzzleFile {
  const tree = parse(text);
  const problems = new ProblemList();
  const reader = new Reader(text, problems);
  const sections = reader.fields(tree.root, SECTIONS, 'title: My puzzle');
  const value = (section: Section): Node | undefined => sections[section]?.value;

  reader.integer(value('format'), 1);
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
  const register = new StreamRegister();
  const { tests: listed, emptyOutputs } = readTests(reader.in('tests'), value('tests'), register);
  const generated = readGenerate(reader.in('generate'), sections.generate, register);
  const mentions = register.firstMention;

  const file = {
    text,
    tree,
    sections,
    puzzlePath,
    statement: { title: prose('title'), author: prose('author'), description: prose('description'), hints },
    shape: readShape(reader.in('board'), value('board')),
    limits: readLimits(reader.in('limits'), value('limits')),
    par: readPar(reader.in('par'), value('par')),
    tests: testSuite(listed, generated, { in: [...mentions.in.keys()], out: [...mentions.out.keys()] }),
    streamMentions: mentions,
    emptyOutputs,
    fixed: readTiles(reader.in('fixed'), value('fixed'), true),
    tiles: readTiles(reader.in('tiles'), value('tiles'), false),
  };
  // After a syntax error, whatever else looks wrong is most likely its echo.
  if (tree.problems.length > 0) return { ...file, intact: false, problems: firstOnEachLine(text, tree.problems) };
  return { ...file, intact: !tree.root || isNull(tree.root) || tree.root.kind === 'mapping', problems: problems.all };
}

function parse(text: string): Tree {
  const refused = (problem: Problem): Tree => ({ anchors: [], problems: [problem] });
  if (text.length > SIZE_LIMITS.fileBytes || new TextEncoder().encode(text).length > SIZE_LIMITS.fileBytes) {
    return refused(problemAt({ start: 0, end: 0 }, 'too-large', FILE_TOO_LARGE));
  }
  const [conflict] = conflictMarkers(text);
  if (conflict) return refused(conflict);
  if (text.includes('\0'))
    return refused(problemAt({ start: 0, end: 0 }, 'syntax', 'This is not UTF-8 text. Save the file with the UTF-8 encoding.'));

  // The parser knows neither a lone CR as a line end, nor the no-break spaces of text pasted from a page. Offsets stay as they are.
  const plain = text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00A0', ' ');
  const first = parseWithShortcuts(plain);
  // It also trips over a list as a key, such as `[1, 2]:`, anywhere but first in its mapping.
  const requoted = first.problems.length > 0 ? plain.replace(/^( +)\[([-+\d, ]+)\](?= *:)/gm, '$1"$2"') : plain;
  const tree = requoted === plain ? first : parseWithShortcuts(requoted);
  const refusal = tree.root?.kind === 'mapping' ? refusalOf(tree.root.entries) : undefined;
  return refusal ? refused(refusal) : tree;
}

/** What must be known before anything is read: that the format is ours, and that there are not too many tiles. */
function refusalOf(entries: readonly { key: Node; value: Node }[]): Problem | undefined {
  const section = (name: Section): Node | undefined =>
    entries.find(({ key }) => key.kind === 'scalar' && folded(key.text) === name)?.value;
  const format = section('format');
  if (format?.kind === 'scalar' && Number(format.text) > FORMAT) {
    return problemAt(
      format,
      'newer-format',
      `This file is in format ${Number(format.text)}, and this Hexpuzzle reads format ${FORMAT}. Update Hexpuzzle to open it.`,
    );
  }
  const tiles = [section('fixed'), section('tiles')].flatMap((node) => (node?.kind === 'mapping' ? node.entries : []));
  const excess = tiles[SIZE_LIMITS.tiles];
  return excess && problemAt(excess.key, 'too-large', `A board can have ${grouped(SIZE_LIMITS.tiles)} tiles.`);
}

function firstOnEachLine(text: string, problems: readonly Problem[]): Problem[] {
  const sorted = problems.toSorted((a, b) => a.start - b.start);
  return sorted.filter((problem, index) => index === 0 || text.slice(sorted[index - 1]?.start, problem.start).includes('\n'));
}
