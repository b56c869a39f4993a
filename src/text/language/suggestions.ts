import { CompletionItemKind as Kind } from 'vscode-languageserver';
import { listed } from '../../base';
import {
  CATALOG,
  cellId,
  cellName,
  directionOf,
  DIRECTIONS,
  FORBIDDABLE,
  gridOf,
  minus,
  neighbour,
  newTile,
  opposite,
  PORT_NAMES,
  PORTS,
  PROPERTIES,
  propertyOf,
  spiral,
  stepsFromOrigin,
  TILE_TYPES,
  tilesLeft,
  valueText,
  VIEW_INFO,
  VIEW_KINDS,
  whyNotFree,
  type Cell,
  type Direction,
  type Port,
  type Tile,
} from '../../model';
import { editableOf } from '../format/edit/board-edits';
import type { Files } from '../format/files';
import { leadsToPuzzles } from '../format/folders';
import type { Loaded } from '../format/library';
import { PUZZLE_SECTIONS } from '../format/read/file';
import {
  ALLOWANCE_KEYS,
  COMMON_FIELDS,
  fieldsOf,
  LATEST_FORMAT,
  SECTION_KEYS,
  type Form,
  type IntegerForm,
} from '../format/read/keys';
import { identityIn, keysOf } from '../format/read/paths';
import { StreamNames } from '../format/read/spelling';
import type { TileSource } from '../format/read/tiles';
import { FORMULA_WORDS, keyHelp, stockOf, tileName } from './descriptions';
import { wordOf, type Place } from './place';

/** A word that may stand at a place. Lists of them are best first. */
export interface Suggestion {
  readonly word: string;
  readonly kind: Kind;
  readonly detail?: string;
  readonly help?: string;
  /** What typing is matched against, if not the word. */
  readonly typedAs?: string;
  /** For a key: what goes under it. */
  readonly form?: Form;
  /** For a cell: a tile with the ports that its neighbours wait for. */
  readonly wired?: Tile;
}

const MOST = 100;

export function keysFor({ file, puzzle }: Loaded, { form, source, isKey, mapping, entry }: Place): Suggestion[] {
  const keys = keysOf(form) ?? {};
  const others = isKey ? (mapping?.entries ?? []).filter((other) => other !== entry) : [];
  const given = new Set(others.map(({ key }) => identityIn(form)(wordOf(key))));
  const forbidden = source?.fixed === false ? (puzzle.limits.forbid ?? []) : [];
  const barred: readonly string[] = keys !== SECTION_KEYS ? forbidden : file.puzzlePath ? PUZZLE_SECTIONS : [];
  const tileFields = source?.tile ? fieldsOf(source.tile.type) : COMMON_FIELDS;
  return (form?.kind === 'tile' ? tileFields : Object.keys(keys)).flatMap((word) => {
    const key = keys[word];
    if (!key || given.has(word) || barred.includes(word)) return [];
    return { word, kind: keys === ALLOWANCE_KEYS ? Kind.Class : Kind.Property, help: keyHelp(key), form: key.form };
  });
}

export function typesFor(loaded: Loaded, { path }: Place): Suggestion[] {
  const editable = editableOf(loaded);
  const isFixed = path[0] === 'fixed';
  return TILE_TYPES.filter((type) => isFixed || tilesLeft(editable, type) > 0).map((type) => ({
    word: type,
    kind: Kind.Class,
    detail: isFixed ? undefined : stockOf(editable, type),
    help: CATALOG[type].help,
  }));
}

export const forbiddable = ({ file: { limits } }: Loaded): Suggestion[] =>
  FORBIDDABLE.filter((name) => limits.forbidsByFormat || !limits.forbid?.includes(name)).map((word) => ({
    word,
    kind: Kind.EnumMember,
    help: PROPERTIES[word].help,
  }));

const otherWay = (direction: Direction): Direction => (direction === 'in' ? 'out' : 'in');

/** A tile's unused ports: first those that would make a link, then those that face a tile. */
export function freePorts({ puzzle: { board } }: Loaded, source: TileSource, direction: Direction): Suggestion[] {
  const free = PORTS.filter((port) => !source.ports.some((open) => open.port === port)).map((port) => {
    const cell = neighbour(source, port);
    const other = board.grid.get(cellId(cell));
    const links = !!other && directionOf(other, opposite(port)) === otherWay(direction);
    const detail = `${links ? 'links to' : 'faces'} ${other ? tileName(other) : cellName(cell)}`;
    return { word: PORT_NAMES[port], kind: Kind.EnumMember, detail, rank: Number(links) + Number(!!other) };
  });
  return free.sort((a, b) => b.rank - a.rank);
}

export const resetPorts = (source: TileSource | undefined): Suggestion[] =>
  (source?.tile?.in ?? []).map((port) => ({ word: PORT_NAMES[port], kind: Kind.EnumMember }));

const streamSuggestions = (names: readonly string[], direction: Direction): Suggestion[] =>
  names.slice(0, MOST).map((word) => ({ word, kind: Kind.Variable, detail: `${direction}put stream` }));

function knownStreams({ puzzle: { tests, board } }: Loaded, direction: Direction): string[] {
  const names = new StreamNames();
  return [...new Set([...tests.streams[direction], ...board.streams[direction]].map((name) => names.settle(name)))];
}

/** For a stream tile, or for a port of a custom tile. */
export function streamsOfTile(loaded: Loaded, { source, path }: Place): Suggestion[] {
  const { board, tests } = loaded.puzzle;
  const tile = source?.tile;
  const direction = tile?.type === 'custom' ? path[2] : tile?.type;
  if (!tile || (direction !== 'in' && direction !== 'out')) return [];
  if (tile.type === 'custom') return streamSuggestions(board.partOf(tile)?.streams[direction] ?? [], direction);
  const tested = tests.streams[direction];
  return streamSuggestions(tested.length > 0 ? tested : knownStreams(loaded, direction), direction);
}

/** The streams that a test or `views` lacks, and that other tests or the board have. */
export function streamsOfTest(loaded: Loaded, { form, isKey, mapping }: Place): Suggestion[] {
  if (form?.kind !== 'streams') return [];
  const identity = identityIn(form);
  const given = new Set(isKey ? mapping?.entries.map(({ key }) => identity(wordOf(key))) : []);
  const suggestions = (form.direction ? [form.direction] : DIRECTIONS).flatMap((direction) => {
    const missing = knownStreams(loaded, direction).filter((name) => !given.has(identity(name)));
    for (const name of missing) given.add(identity(name));
    return streamSuggestions(missing, direction);
  });
  return suggestions.map((suggestion) => ({ ...suggestion, form: form.of }));
}

/** The labels of the part's Constants that a custom tile does not set yet. */
export function parametersOf({ puzzle: { board } }: Loaded, { source }: Place): Suggestion[] {
  const given = new Set(source?.settings.map(({ label }) => label));
  const parameters = (source?.tile && board.partOf(source.tile)?.parameters) ?? [];
  const unset = [...parameters].filter(([label]) => !given.has(label)).slice(0, MOST);
  return unset.map(([word, constants]) => {
    const values = new Set(constants.map((tile) => valueText(propertyOf(tile, 'value'))));
    return { word, kind: Kind.Constant, detail: `${listed([...values].slice(0, 3))} in the part` };
  });
}

/** The cells of tiles that have no note yet. */
export function cellsForNotes({ file, puzzle: { board } }: Loaded): Suggestion[] {
  const noted = gridOf(file.notes);
  const tiles = board.tiles.filter((tile) => !noted.has(cellId(tile))).slice(0, MOST);
  return tiles.map((tile) => ({ word: cellName(tile), kind: Kind.Value, detail: tileName(tile) }));
}

export function formulaWords({ file }: Loaded): Suggestion[] {
  const generated = file.testStreams.filter(({ isGenerated }) => isGenerated).slice(0, MOST);
  return [
    ...generated.flatMap(({ name, direction }) =>
      streamSuggestions([`${name}[${direction === 'in' ? 'i' : 'i - 1'}]`], direction),
    ),
    ...[...FORMULA_WORDS].map(([word, help]) => ({
      word,
      help,
      kind: help.startsWith(`${word}(`) ? Kind.Function : Kind.Constant,
    })),
  ];
}

/** Free cells beside tiles: first those that an open port faces, then those nearest to the tile written above. */
export function freeCells(loaded: Loaded, { node, path }: Place): Suggestion[] {
  const editable = editableOf(loaded);
  const written = path[0] === 'fixed' ? loaded.file.fixed : loaded.file.tiles;
  const near = written.findLast(({ entry }) => entry.start < node.start) ?? written[0] ?? { q: 0, r: 0 };
  const distance = (cell: Cell): number => stepsFromOrigin(minus(cell, near));
  const tiles = [...editable.grid.values()];
  const around = tiles.length > 0 ? tiles.flatMap((tile) => PORTS.map((port) => neighbour(tile, port))) : [...spiral(near, 1)];
  const free = around.filter((cell) => !editable.grid.has(cellId(cell)) && !whyNotFree(editable, cell));
  const nearest = [...gridOf(free).values()].sort((a, b) => distance(a) - distance(b)).slice(0, MOST);

  const suggestions = nearest.map((cell) => {
    const tileAt = (port: Port): Tile | undefined => editable.grid.get(cellId(neighbour(cell, port)));
    const awaited = (direction: Direction): Port[] =>
      PORTS.filter((port) => tileAt(port)?.[otherWay(direction)].includes(opposite(port))).slice(
        0,
        editable.limits.ports[direction],
      );
    const wired = { ...newTile(cell, 'equal'), in: awaited('in'), out: awaited('out') };
    const links = [...wired.in, ...wired.out];
    const names = (links.length > 0 ? links : PORTS).flatMap((port) => tileAt(port) ?? []).map(tileName);
    const detail = links.length > 0 ? `links to ${listed(names)}` : names[0] && `beside ${names[0]}`;
    return { word: cellName(cell), kind: Kind.Value, detail, wired, rank: links.length };
  });
  return suggestions.sort((a, b) => b.rank - a.rank);
}

/** What is in the folder that has been typed so far. */
export async function pathsFrom(id: string, typed: string, files: Files): Promise<Suggestion[]> {
  const typedLead = typed.slice(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf('\\')) + 1);
  const lead = typedLead.replace(/\\+/g, '/');
  if (lead.startsWith('/')) return [];
  const entries = (await files.list(files.resolve(id, lead || '.')))
    .filter((entry) => leadsToPuzzles(entry) && files.resolve(id, lead + entry.name) !== id)
    .sort((a, b) => Number(a.isFolder) - Number(b.isFolder) || a.name.localeCompare(b.name, 'en', { numeric: true }));
  return [...entries, ...(/^(\.\.\/)*$/.test(lead) ? [{ name: '..', isFolder: true }] : [])].map(({ name, isFolder }) => ({
    word: lead + name + (isFolder ? '/' : ''),
    kind: isFolder ? Kind.Folder : Kind.File,
    typedAs: typedLead + name,
  }));
}

/** The numbers that may stand at a place, if there are only a few, and `unlimited` where it is allowed. */
export function numbersFor(
  { puzzle: { limits } }: Loaded,
  { path }: Place,
  { least = 0, most, orUnlimited }: IntegerForm,
): Suggestion[] {
  const allowed =
    path[0] === 'format' ? LATEST_FORMAT : path[0] === 'tiles' && path[2] === 'speed' ? (limits.speed ?? most) : most;
  const count = allowed !== undefined && allowed < 10 ? allowed - least + 1 : 0;
  const numbers = Array.from({ length: count }, (_, index) => ({ word: String(least + index), kind: Kind.Value }));
  return [...numbers, ...(orUnlimited ? [{ word: 'unlimited', kind: Kind.EnumMember }] : [])];
}

export const VIEWS: readonly Suggestion[] = VIEW_KINDS.map((word) => ({
  word,
  kind: Kind.EnumMember,
  help: VIEW_INFO[word].help,
}));

export const FLAGS: readonly Suggestion[] = ['true', 'false'].map((word) => ({ word, kind: Kind.Value }));
