import { remembered } from '../../../base';
import type { Cell, Tile } from '../../../model';
import { ProblemList } from '../problem';
import { PlacedBody, type Body } from '../yaml/tile-lines';
import type { Entry, Node } from '../yaml/tree';
import { Reader, type NewerKey } from './reader';
import { readTile, TILE_EXAMPLE, type TileSource } from './tiles';

/** What a sound one-line tile means, on whichever cell and in whichever file it stands. */
interface Meaning {
  readonly tile: Tile;
  /** With offsets in the tile's own text. */
  readonly newerKeys: readonly NewerKey[];
}

const readerOf = (text: string, problems = new ProblemList(text)): Reader => new Reader(text, problems);

/** Reads the entries under `tiles` or `fixed`. Each distinct one-line tile is read only once, unless it has a problem. */
export function readTiles(reader: Reader, node: Node | undefined, fixed: boolean): TileSource[] {
  const sources: TileSource[] = [];
  for (const entry of reader.entries(node, `0,0: ${TILE_EXAMPLE}`)) {
    const cell = reader.cell(entry.key);
    if (!cell) continue;
    const { value } = entry;
    const meaning = value instanceof PlacedBody ? meaningOf(value.body) : undefined;
    if (!meaning) {
      sources.push(readTile(reader, entry, cell, fixed));
      continue;
    }
    for (const { name, start, end, format } of meaning.newerKeys)
      reader.noteFormat(name, { start: value.start + start, end: value.start + end }, format);
    sources.push(new KnownTileSource(reader.source, entry, cell, fixed, meaning.tile));
  }
  return sources;
}

const meaningOf = remembered(({ text, mapping }: Body): Meaning | undefined => {
  const problems = new ProblemList(text);
  const reader = readerOf(text, problems);
  const { tile } = readTile(reader, { key: mapping, value: mapping, start: 0, end: text.length }, { q: 0, r: 0 }, false);
  return tile && problems.all.length === 0 ? { tile, newerKeys: reader.newerKeys } : undefined;
});

/** Finds where its parts stand only when a problem or an edit needs that. */
class KnownTileSource implements TileSource {
  readonly q: number;
  readonly r: number;
  readonly tile: Tile;
  private detailed: TileSource | undefined;

  constructor(
    private readonly text: string,
    readonly entry: Entry,
    { q, r }: Cell,
    readonly fixed: boolean,
    tile: Tile,
  ) {
    this.q = q;
    this.r = r;
    this.tile = { ...tile, q, r, fixed };
  }

  get fields(): TileSource['fields'] {
    return this.details.fields;
  }

  get ports(): TileSource['ports'] {
    return this.details.ports;
  }

  get settings(): TileSource['settings'] {
    return this.details.settings;
  }

  private get details(): TileSource {
    this.detailed ??= readTile(readerOf(this.text), this.entry, this, this.fixed);
    return this.detailed;
  }
}
