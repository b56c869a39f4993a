import { MarkupKind, type Hover } from 'vscode-languageserver';
import { counted, listed, nameOf, quoted, resolveUri } from '../../base';
import {
  CATALOG,
  cellId,
  cellName,
  directionOf,
  linkedTile,
  modifiersOf,
  neighbour,
  opposite,
  PORT_NAMES,
  PORTS,
  PROPERTIES,
  propertyOf,
  tileTitle,
  valueText,
  VIEW_INFO,
  type Port,
  type Tile,
  type TileType,
} from '../../model';
import { arrivalText, linkArrivalText, timingWarnings } from '../../run';
import { editableOf } from '../format/edit/board-edits';
import type { Loaded } from '../format/library';
import { rangeIn } from '../format/positions';
import type { Span } from '../format/problem';
import { keyIn } from '../format/read/paths';
import { PROPERTY_WORDS, streamIdentity, TYPE_WORDS, VIEW_WORDS } from '../format/read/spelling';
import type { TileSource } from '../format/read/tiles';
import type { BoardRun } from './client';
import { asText, escaped, FORMULA_WORDS, keyHelp, stockOf, tileName } from './descriptions';
import { wordAround } from './half-typed';
import { timingIn, type TestTiming } from './hover-timing';
import type { LabelMention } from './labels';
import type { StreamMention } from './mentions';
import { wordOf, type Place } from './place';
import { mentionsOf } from './streams';
import { subjectAt, type Subject } from './subject';

type Paragraphs = readonly (string | false | undefined)[];

const MOST_SHOWN = { tests: 3, values: 12, tiles: 6 };

export async function hoverAt(loaded: Loaded, offset: number, shown?: BoardRun): Promise<Hover | undefined> {
  const subject = subjectAt(loaded, offset);
  if (!subject) return undefined;
  const isFormula = subject.kind === 'other' && subject.place.form?.kind === 'formula';
  const span = isFormula ? wordAround(loaded.file.text, offset, /\w/) : subject.span;
  const value = (isFormula ? aboutFormulaWord(loaded, span) : await about(loaded, subject, shown)).filter(Boolean).join('\n\n');
  return value ? { range: rangeIn(loaded.file, span), contents: { kind: MarkupKind.Markdown, value } } : undefined;
}

async function about(loaded: Loaded, subject: Subject, shown: BoardRun | undefined): Promise<Paragraphs> {
  switch (subject.kind) {
    case 'tile':
      return aboutTile(loaded, subject.source, shown);
    case 'port': {
      const tile = placed(loaded, subject.source);
      if (!tile) return [];
      const run = await timingIn(loaded.puzzle, shown);
      return [aboutPort(loaded, tile, subject.port, run), aboutRun(loaded, run)];
    }
    case 'stream':
      return aboutStream(loaded, subject.mention);
    case 'label':
      return aboutLabel(loaded, subject.mention, shown);
    case 'file':
      return aboutFile(loaded, subject.id);
    case 'other':
      return aboutPlace(loaded, subject.place, shown);
  }
}

/** Nothing for a tile that lost its cell to another. */
const placed = ({ sources, puzzle }: Loaded, source: TileSource): Tile | undefined =>
  sources.get(cellId(source)) === source ? puzzle.board.grid.get(cellId(source)) : undefined;

async function aboutPlace(
  loaded: Loaded,
  { node, form, isKey, source }: Place,
  shown: BoardRun | undefined,
): Promise<Paragraphs> {
  const key = isKey ? keyIn(form, wordOf(node)) : undefined;
  if (key) return [`**${key.name}**`, keyHelp(key)];
  if (form?.kind === 'tile' && node.alias && source) return aboutTile(loaded, source, shown);
  const property = form?.kind === 'property' && PROPERTY_WORDS.meaningOf(wordOf(node));
  if (property) return [`**${property}**`, PROPERTIES[property].help];
  const view = form?.kind === 'view' && VIEW_WORDS.meaningOf(wordOf(node));
  if (view) return [`**${VIEW_INFO[view].title}**`, VIEW_INFO[view].help];
  const type = form?.kind === 'type' ? TYPE_WORDS.meaningOf(wordOf(node)) : undefined;
  if (!type) return [];
  return source && placed(loaded, source) ? aboutTile(loaded, source, shown) : [`**${CATALOG[type].title}**`, CATALOG[type].help];
}

async function aboutTile(loaded: Loaded, source: TileSource, shown: BoardRun | undefined): Promise<Paragraphs> {
  const tile = placed(loaded, source);
  if (!tile) return [];
  const run = await timingIn(loaded.puzzle, shown);
  const timing = run.timing.at(cellId(tile));
  const ports = PORTS.filter((port) => directionOf(tile, port)).map((port) => `- ${aboutPort(loaded, tile, port, run)}`);
  return [
    `**${tileTitle(escaped(tile))}** at ${cellName(tile)} · ${tile.fixed ? 'fixed' : stock(loaded, tile.type)}`,
    [CATALOG[tile.type].help, ...settingsOf(tile)].join(' '),
    ports.join('\n'),
    timing && asText([arrivalText(timing), ...timingWarnings(timing)].join(' '), 400),
    aboutRun(loaded, run),
  ];
}

const aboutRun = ({ puzzle }: Loaded, { testName }: TestTiming): string | false =>
  puzzle.tests.count > 1 && `Timed on test ${asText(quoted(testName))}.`;

const stock = (loaded: Loaded, type: TileType): string => stockOf(editableOf(loaded), type);

function settingsOf(tile: Tile): string[] {
  const repeat = propertyOf(tile, 'repeat');
  return [
    tile.type === 'constant' &&
      `This one gives ${valueText(propertyOf(tile, 'value'))}${repeat === null ? '' : `, ${counted(repeat, 'time')}`}.`,
    !!tile.set && `It sets ${asText(listed(tile.set.map(([label, value]) => `${label} to ${valueText(value)}`)), 400)}.`,
    ...modifiersOf(tile).map(({ sentence }) => sentence),
    tile.speed > 1 && `It fires on cycles 1, ${1 + tile.speed}, ${1 + 2 * tile.speed} and so on.`,
  ].filter((sentence) => sentence !== false);
}

function aboutPort({ puzzle: { board } }: Loaded, tile: Tile, port: Port, run: TestTiming): string {
  const isIn = directionOf(tile, port) === 'in';
  const stream = tile.portStreams?.[port];
  const role = stream ? `, stream ${asText(stream)}` : propertyOf(tile, 'resetPort') === port ? ', reset' : '';
  const heading = `**${PORT_NAMES[port]}** (${isIn ? 'in' : 'out'}${role})`;
  const other = linkedTile(board.grid, tile, port);
  if (!other) {
    const cell = neighbour(tile, port);
    const occupant = board.grid.get(cellId(cell));
    const cause = occupant
      ? `${tileName(escaped(occupant))} has no ${isIn ? 'out' : 'in'} port on its ${PORT_NAMES[opposite(port)]} side`
      : `there is no tile on ${cellName(cell)}`;
    return `${heading} is not linked: ${cause}.`;
  }
  const link = `${heading} ${isIn ? 'from' : 'to'} ${tileName(escaped(other))}.`;
  const sender = isIn ? other : tile;
  // The ports of a custom tile each keep a time of their own.
  const timing = sender.type === 'custom' && sender.out.length > 1 ? undefined : run.timing.at(cellId(sender));
  return timing ? `${link} ${linkArrivalText(timing.first)}` : link;
}

function aboutStream(loaded: Loaded, stream: StreamMention): Paragraphs {
  const { name, direction, part } = stream;
  const heading = `**${asText(name)}** · ${direction}put stream`;
  const groups = mentionsOf(loaded.files, loaded.id, stream);
  const tiles = groups
    .flatMap(({ mentions }) => mentions)
    .flatMap((mention) => (mention.role === 'tile' && mention.direction === direction && mention.source?.tile) || []);
  const names = tiles.slice(0, MOST_SHOWN.tiles).map(escaped).map(tileName);
  if (tiles.length > names.length) names.push(`${tiles.length - names.length} more`);
  const verb = direction === 'in' ? 'Read' : 'Written';
  const users = `${verb} by ${listed(names) || 'no tile'}.`;
  if (part) return [`${heading} of ${asText(nameOf(resolveUri(loaded.id, part)))}`, users];

  const { tests } = loaded.puzzle;
  const rows = Array.from({ length: Math.min(tests.count, MOST_SHOWN.tests) }, (_, index) => tests.at(index)).flatMap((test) => {
    const [, values] = [...test[`${direction}puts`]].find(([other]) => streamIdentity(other) === streamIdentity(name)) ?? [];
    if (!values) return [];
    const rest = values.length > MOST_SHOWN.values ? `, … (${counted(values.length, 'value')})` : '';
    return `- ${asText(test.name)}: ${values.slice(0, MOST_SHOWN.values).map(valueText).join(', ') || 'empty'}${rest}`;
  });
  return [heading, rows.join('\n'), users];
}

async function aboutLabel(
  loaded: Loaded,
  { label, source, part }: LabelMention,
  shown: BoardRun | undefined,
): Promise<Paragraphs> {
  if (!part) return aboutTile(loaded, source, shown);
  const constants = (source.tile && loaded.puzzle.board.partOf(source.tile)?.parameters.get(label)) ?? [];
  const rows = constants
    .slice(0, MOST_SHOWN.tiles)
    .map((tile) => `- Constant at ${cellName(tile)}, which is ${valueText(propertyOf(tile, 'value'))} unless it is set`);
  return [`**${asText(label)}** · label in ${asText(nameOf(resolveUri(loaded.id, part)))}`, rows.join('\n')];
}

function aboutFile({ files }: Loaded, id: string): Paragraphs {
  const file = files.get(id);
  if (!file) return [];
  const { statement, tests, fixed, tiles } = file;
  const streams = (['in', 'out'] as const).flatMap((direction) => {
    const own = [...fixed, ...tiles].flatMap(({ tile }) => (tile?.type === direction ? propertyOf(tile, 'stream') : []));
    const names = [...new Set([...tests.streams[direction], ...own])];
    return names.length > 0 ? `${direction}: ${asText(names.join(', '))}` : [];
  });
  return [
    `**${asText(statement.title || nameOf(id))}**`,
    asText(statement.description, 400),
    [counted(fixed.length + tiles.length, 'tile'), ...(tests.isSandbox ? [] : [counted(tests.count, 'test')]), ...streams].join(
      ' · ',
    ),
  ];
}

function aboutFormulaWord({ file }: Loaded, { start, end }: Span): Paragraphs {
  const word = file.text.slice(start, end).toLowerCase();
  return [FORMULA_WORDS.get(word === 'na' ? 'NA' : word)];
}
