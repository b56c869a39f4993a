import type { Span } from '../problem';
import { parseYaml } from './parse';
import { simpleFlowAt } from './simple-flow';
import type { Entry, Mapping, Node, Scalar } from './tree';

const TILE_LINE = /^( +)(-?\d{1,6},-?\d{1,6}): (\{[\w\p{L} ,:."'[\]{}/+?()<=>-]{0,400}\})(?=\r?\n|$(?![^]))/gmu;
const MOST_REMEMBERED = 50_000;

/** The `{ ... }` of a one-line tile, with offsets in its own text. */
export interface Body {
  readonly text: string;
  readonly mapping: Mapping;
}

const bodies = new Map<string, Body | undefined>();

/** A body at its place in a file. Few are ever looked into, so its entries are made on first use. */
export class PlacedBody implements Mapping {
  readonly kind = 'mapping';
  readonly flow = true;
  readonly end: number;
  readonly size: number;
  private placed: readonly Entry[] | undefined;

  constructor(
    readonly body: Body,
    readonly start: number,
  ) {
    this.end = start + body.mapping.end;
    this.size = body.mapping.size;
  }

  get entries(): readonly Entry[] {
    this.placed ??= this.body.mapping.entries.map((entry) => shiftedEntry(entry, this.start));
    return this.placed;
  }
}

/** Entries of a block mapping that were read apart from the rest. */
export interface EntryRun extends Span {
  readonly entries: Entry[];
  end: number;
}

/**
 * Finds runs of consecutive one-line tiles. Many tiles have the same `{ ... }`, and an edit changes few, so each distinct one
 * is parsed once and remembered.
 */
export function tileRunsIn(text: string): EntryRun[] {
  const runs: (EntryRun & { indent: number })[] = [];
  for (const { 0: line, 1: indent = '', 2: cell = '', 3: bodyText = '', index } of text.matchAll(TILE_LINE)) {
    const body = parseBody(bodyText);
    if (!body) continue;
    const start = index + indent.length;
    const end = index + line.length;
    const key: Scalar = { kind: 'scalar', text: cell, plain: true, start, end: start + cell.length, size: 1 };
    const entry = { key, value: new PlacedBody(body, end - bodyText.length), start, end };
    const run = runs.at(-1);
    if (run?.indent === indent.length && index - run.end <= 2 && text.slice(run.end, index).trim() === '') {
      run.entries.push(entry);
      run.end = end;
    } else {
      runs.push({ start, end, indent: indent.length, entries: [entry] });
    }
  }
  return runs;
}

function parseBody(written: string): Body | undefined {
  const known = bodies.get(written);
  if (known || bodies.has(written)) return known;
  if (bodies.size >= MOST_REMEMBERED) bodies.clear();
  // A slice would keep the whole file's text alive for as long as it is remembered.
  const text = structuredClone(written);
  const simple = simpleFlowAt(text, 0);
  const root = simple?.end === text.length ? simple : soundRootOf(text);
  const body = root?.kind === 'mapping' && root.flow ? { text, mapping: root } : undefined;
  bodies.set(text, body);
  return body;
}

function soundRootOf(text: string): Node | undefined {
  const { root, problems } = parseYaml(text);
  return problems.length === 0 ? root : undefined;
}

function shifted(node: Node, by: number): Node {
  const start = node.start + by;
  const end = node.end + by;
  const size = node.size;
  switch (node.kind) {
    case 'scalar':
      return { kind: 'scalar', text: node.text, plain: node.plain, start, end, size };
    case 'list':
      return { kind: 'list', items: node.items.map((item) => shifted(item, by)), start, end, size };
    case 'mapping':
      return {
        kind: 'mapping',
        entries: node.entries.map((entry) => shiftedEntry(entry, by)),
        flow: node.flow,
        start,
        end,
        size,
      };
  }
}

export const shiftedEntry = ({ key, value, start, end, bare }: Entry, by: number): Entry => ({
  key: shifted(key, by),
  value: shifted(value, by),
  start: start + by,
  end: end + by,
  bare,
});
