import { CATALOG, cellName, isValid, valueText, type Direction, type Tile } from '../../model';
import { pathName, type Path } from './site';

type Rows = Iterable<Float64Array>;

/** A heading begins with a word of ours, since a spreadsheet takes a leading minus or equals sign for a formula. */
export interface Column {
  readonly heading: string;
  /** Its name in a value change dump. */
  readonly identifier: string;
}

const plainName = (name: string): string =>
  name.replace(/[^A-Za-z\d]/gu, (letter) => `_${letter.codePointAt(0)?.toString(16) ?? ''}_`);

/** Tiles may share a label, so it only follows the path, which tells them apart. */
export function tileColumn({ type, label }: Tile, path: Path): Column {
  const heading = `${type} ${pathName(path)}`;
  const identifier = [type.replace('-', '_'), ...path.map(({ q, r }) => `q${q}_r${r}`.replaceAll('-', 'm'))].join('_');
  if (!label) return { heading, identifier };
  return { heading: `${heading} ${label}`, identifier: `${identifier}__${label.split(/[ _-]/).map(plainName).join('_')}` };
}

/** Lanes after the first hold a stream's further values of the same cycle. The number goes before the name, so that it cannot clash with another stream's. */
export function streamColumn(direction: Direction, name: string, lane: number): Column {
  const role = `${direction}put${lane > 0 ? lane + 1 : ''}`;
  return { heading: `${role} ${name}`, identifier: `${role}_${plainName(name)}` };
}

export function* jsonChunks(
  tiles: readonly Tile[],
  rows: Rows,
  about: { test: string; cycles: number; seed: number },
): Generator<string> {
  const { cycles } = about;
  const byTile = new Float64Array(tiles.length * cycles);
  let cycle = 0;
  for (const row of rows) {
    for (let index = 0; index < row.length; index++) byTile[index * cycles + cycle] = row[index]!;
    cycle++;
  }
  const labelled = tiles.flatMap((tile) => (tile.label ? [[cellName(tile), tile.label] as const] : []));
  const labels = labelled.length > 0 ? Object.fromEntries(labelled) : undefined;
  yield `${JSON.stringify({ ...about, labels }).slice(0, -1)},"tiles":{`;
  for (const [index, tile] of tiles.entries()) {
    yield `${index > 0 ? ',' : ''}"${cellName(tile)}":${JSON.stringify(Array.from(byTile.subarray(index * cycles, (index + 1) * cycles)))}`;
  }
  yield '}}\n';
}

/** NA is an empty field. */
export function* csvLines(columns: readonly Column[], rows: Rows): Generator<string> {
  yield `${['cycle', ...columns.map(({ heading }) => `"${heading.replaceAll('"', '""')}"`)].join(',')}\n`;
  let cycle = 0;
  for (const row of rows)
    yield `${[++cycle, ...Array.from(row, (value) => (isValid(value) ? valueText(value) : ''))].join(',')}\n`;
}

/** A value change dump with a real variable for each column and a time unit for each cycle. NA is NaN. */
export function* vcdLines(columns: readonly Column[], rows: Rows): Generator<string> {
  const code = (index: number): string => index.toString(36);
  yield '$timescale 1 ns $end\n$scope module board $end\n';
  for (const [index, { identifier }] of columns.entries()) yield `$var real 64 ${code(index)} ${identifier} $end\n`;
  yield `$upscope $end\n$enddefinitions $end\n#0\n$dumpvars\n${columns.map((_, index) => `rnan ${code(index)}\n`).join('')}$end\n`;

  let previous: Float64Array = new Float64Array(columns.length).fill(NaN);
  let cycle = 0;
  for (const row of rows) {
    let changes = `#${++cycle}\n`;
    for (const [index, value] of row.entries())
      if (!Object.is(value, previous[index])) changes += `r${isValid(value) ? value : 'nan'} ${code(index)}\n`;
    previous = row;
    yield changes;
  }
  yield `#${cycle + 1}\n`;
}

/** Runs the trace twice, first to measure the columns, so that a long one is never held in memory. */
export function* tableLines(tiles: readonly Tile[], rows: () => Rows, cycles: number): Generator<string> {
  const headings = [tiles.map(cellName), tiles.map((tile) => CATALOG[tile.type].sign)];
  if (tiles.some(({ label }) => label)) headings.push(tiles.map(({ label = '' }) => label));
  const widths = tiles.map((_, index) => Math.max(...headings.map((heading) => heading[index]!.length)));
  for (const row of rows()) {
    row.forEach((value, index) => {
      widths[index] = Math.max(widths[index]!, valueText(value).length);
    });
  }
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(Math.max(5, String(cycles).length))}${cells.map((cell, index) => cell.padStart(widths[index]! + 2)).join('')}\n`;

  yield headings.map((heading, index) => line(index === 0 ? 'Cycle' : '', heading)).join('');
  let cycle = 0;
  for (const row of rows()) yield line(String(++cycle), Array.from(row, valueText));
}
