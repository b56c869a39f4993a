import { CodeActionKind, type CodeAction } from 'vscode-languageserver';
import { grouped, quoted } from '../../base';
import {
  cellId,
  cellName,
  directionOf,
  neighbour,
  opposite,
  PORT_NAMES,
  PROPERTIES,
  propertyOf,
  withPort,
  withProperty,
  type Direction,
  type Port,
  type Tile,
  type TileChange,
} from '../../model';
import { editableOf } from '../format/edit/board-edits';
import { editCollection } from '../format/edit/collection-edits';
import { lineStart } from '../format/edit/lines';
import { plan, planEdits, planRaising, type EditPlan } from '../format/edit/plan';
import { replacement, type TextEdit } from '../format/edit/text-edit';
import type { TileSection } from '../format/edit/tile-edits';
import type { Loaded } from '../format/library';
import type { Problem, Span } from '../format/problem';
import { formatNeededBy } from '../format/read/file';
import { FLAG_WORDS } from '../format/read/spelling';
import { spanWithin, type TileSource } from '../format/read/tiles';
import { contains } from '../format/yaml/tree';
import { diagnosticOf } from './diagnostics';
import { canOpenPort, completedLinks, FAR_DIRECTION } from './far-ends';
import { lineEdits, reworded } from './locations';
import { placeAt, wordOf, type Place } from './place';

interface Fix {
  readonly title: string;
  /** Missing if the change cannot be made safely. */
  readonly edits: readonly TextEdit[] | undefined;
  /** The one fix that is almost surely wanted. */
  readonly isPreferred?: boolean;
}

/** Each fix is tried out on the whole file, so a wide selection gets those of its first problems. */
const MOST_PROBLEMS = 8;
const MOST_CHARACTERS = 2_000_000;
/** Only aliases can make a board this large, and trying a fix out on it would hold up every other request. */
const MOST_TILE_NODES = 1_000_000;

export function quickFixesIn(loaded: Loaded, { start, end }: Span, manual?: string): CodeAction[] {
  const problems = loaded.problems.filter((problem) => problem.start <= end && start <= problem.end);
  const most = Math.min(MOST_PROBLEMS, Math.ceil(MOST_CHARACTERS / (loaded.file.text.length + 1)));
  const actions = new Map<string, CodeAction>();
  const loosePort = problems.slice(0, most).find(({ code }) => code === 'unconnected-port');
  for (const problem of problems.slice(0, most)) {
    const fixes = [...fixesFor(loaded, problem), ...(problem === loosePort ? completingAll(loaded) : [])];
    for (const { title, edits, isPreferred } of fixes) {
      if (!edits?.length) continue;
      actions.set(JSON.stringify(edits), {
        title,
        kind: CodeActionKind.QuickFix,
        isPreferred,
        diagnostics: [diagnosticOf(loaded, problem, manual)],
        edit: { changes: { [loaded.id]: lineEdits(loaded.file, edits) } },
      });
    }
  }
  return [...actions.values()];
}

function fixesFor(loaded: Loaded, problem: Problem): Fix[] {
  if (problem.code === 'syntax') return spacesForTabs(loaded, problem);
  if (problem.code === 'needs-format') return raising(loaded, problem);
  const place = placeAt(loaded.file, problem.start);
  if (!place) return [];
  const { source } = place;
  const canChange =
    source && loaded.sources.get(cellId(source)) === source && !isTooLarge(loaded, source.fixed ? 'fixed' : 'tiles');
  return [
    ...respellings(loaded, problem, place),
    ...removals(loaded, problem, place),
    ...(canChange ? tileFixes(loaded, problem, source) : []),
  ];
}

const isTooLarge = ({ file }: Loaded, section: TileSection): boolean =>
  (file.sections[section]?.value.size ?? 0) > MOST_TILE_NODES;

/** A single link has a fix of its own. */
function completingAll(loaded: Loaded): Fix[] {
  if (isTooLarge(loaded, 'tiles')) return [];
  const { links, changes } = completedLinks(loaded);
  if (links < 2) return [];
  return [{ title: `Complete all ${grouped(links)} half-written links`, edits: editsOf(planEdits(loaded.file, changes)) }];
}

const editsOf = (planned: EditPlan): Fix['edits'] => ('edits' in planned ? planned.edits : undefined);

/** The problem of a linked file is mended there. */
function raising({ file }: Loaded, { related }: Problem): Fix[] {
  if (related) return [];
  return [{ title: `Set format to ${formatNeededBy(file)}`, edits: editsOf(planRaising(file)), isPreferred: true }];
}

function spacesForTabs({ file: { text } }: Loaded, { start }: Problem): Fix[] {
  if (!/^ *\t$/.test(text.slice(lineStart(text, start), start + 1))) return [];
  const edits = [...text.matchAll(/^ *\t[ \t]*/gm)].map(({ 0: indent, index }) =>
    replacement({ start: index, end: index + indent.length }, indent.replaceAll('\t', '  ')),
  );
  return [{ title: 'Indent with spaces', edits, isPreferred: true }];
}

function respellings({ file }: Loaded, problem: Problem, { node }: Place): Fix[] {
  // The problem of an alias is marked on the alias, but its text is at the anchor.
  if (node.kind !== 'scalar' || node.alias) return [];
  const { spellings = [], rewrites = [] } = problem;
  const choices = [
    ...spellings.map((word) => {
      const isFlag = FLAG_WORDS.meaningOf(word) !== undefined && problem.code === 'bad-value';
      return { word, edit: isFlag ? replacement(problem, word) : reworded(file, problem, word) };
    }),
    ...rewrites.map((word) => ({ word, edit: replacement(problem, word) })),
  ];
  return choices.map(({ word, edit }) => ({
    title: `Change to ${quoted(word)}`,
    edits: [edit],
    isPreferred: choices.length === 1,
  }));
}

/** Fixes that remove an entry from the text, for entries that did not become part of the board. */
function removals({ file }: Loaded, { code, rewrites }: Problem, { isKey, entry, mapping, node, path }: Place): Fix[] {
  const isStrayView = path[0] === 'views' && (code === 'unknown-stream' || code === 'unused-view');
  if (!isKey || !entry || !mapping || rewrites || (code !== 'unknown-key' && code !== 'duplicate-cell' && !isStrayView))
    return [];
  if (file.tree.anchors.some((anchor) => contains(entry, anchor.node))) return [];
  const planned = plan(file, {
    spans: [],
    edits: () => editCollection(file.text, mapping, { removed: new Set([entry]), leavesComments: () => true }),
    holds: () => true,
  });
  return [
    {
      title: code === 'unknown-key' ? `Remove ${quoted(wordOf(node))}` : `Remove this ${isStrayView ? 'view' : 'tile'}`,
      edits: editsOf(planned),
    },
  ];
}

function tileFixes(loaded: Loaded, problem: Problem, source: TileSource): Fix[] {
  const { board, limits } = loaded.puzzle;
  const tile = board.grid.get(cellId(source));
  const removal = (): Fix[] => [change(loaded, `Remove the tile on ${cellName(source)}`, source.fixed, { from: source })];
  if (!tile) return problem.code === 'off-board' ? removal() : [];
  const edit = (title: string, to: Tile): Fix => change(loaded, title, tile.fixed, { from: tile, to });
  const closing = (port: Port): Fix =>
    edit(`Close port ${PORT_NAMES[port]}`, withPort(editableOf(loaded), tile, port, undefined));
  const marked = source.ports.filter(({ node }) => contains(problem, spanWithin(source, node)));

  switch (problem.code) {
    case 'tile-unavailable': {
      const name = limits.forbid?.find((forbidden) => source.fields[forbidden]?.value.start === problem.start);
      if (!name) return removal();
      return [{ ...edit(`Remove ${name}`, withProperty(tile, name, PROPERTIES[name].default)), isPreferred: true }];
    }
    case 'tile-limit':
    case 'off-board':
    case 'unused-tile':
      return removal();
    case 'unconnected-port':
      return marked
        .filter(({ port }) => port === problem.port)
        .flatMap(({ port, direction }) => [...opening(loaded, tile, port, direction), closing(port)]);
    case 'port-limit':
      return marked.map(({ port }) => closing(port));
    case 'speed-limit':
      return limits.speed && tile.speed > limits.speed
        ? [edit(`Set the speed to ${limits.speed}`, { ...tile, speed: limits.speed })]
        : [];
    case 'unseeded-random':
      return [
        { ...edit(`Seed this tile with ${propertyOf(tile, 'seed')}`, withProperty(tile, 'useSeed', true)), isPreferred: true },
      ];
    case 'bad-port': {
      const lacksKeep = problem.start === source.fields.resetPort?.value.start && propertyOf(tile, 'resetPort') !== null;
      return lacksKeep && !propertyOf(tile, 'keep')
        ? [edit('Add keep: true', { ...tile, properties: { ...tile.properties, keep: true } })]
        : [];
    }
    default:
      return [];
  }
}

/** The fix that opens a port. There is none for a fixed tile, or where it would break a link or a limit. */
function opening(loaded: Loaded, tile: Tile, port: Port, direction: Direction): Fix[] {
  const other = loaded.puzzle.board.grid.get(cellId(neighbour(tile, port)));
  const facing = opposite(port);
  const wanted = FAR_DIRECTION[direction];
  if (!other || !canOpenPort(loaded, other, wanted)) return [];
  const isClosed = !directionOf(other, facing);
  const title = `${isClosed ? 'Open' : 'Turn'} port ${PORT_NAMES[facing]} of ${cellName(other)} ${isClosed ? 'as' : 'into'} an ${wanted} port`;
  return [
    {
      ...change(loaded, title, false, { from: other, to: withPort(editableOf(loaded), other, facing, wanted) }),
      isPreferred: isClosed,
    },
  ];
}

const change = ({ file }: Loaded, title: string, fixed: boolean, wanted: TileChange): Fix => ({
  title,
  edits: editsOf(planEdits(file, [wanted], fixed ? 'fixed' : 'tiles')),
});
