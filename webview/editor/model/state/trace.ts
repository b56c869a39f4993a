import { counted, grouped, listed } from '../../../../src/base';
import {
  cellName,
  loopThrough,
  netsAt,
  tileTitle,
  type Flow,
  type Loop,
  type Outlet,
  type Tile,
  type TracedNet,
} from '../../../../src/model';

/** The nets and the loop that a tile is on, to light and to tell of. */
export interface Trace {
  readonly nets: readonly Outlet[];
  readonly loop: readonly Outlet[];
  readonly sentences: readonly string[];
}

const MOST_READERS = 4;

const named = (tile: Tile): string => `${tileTitle(tile)} ${cellName(tile)}`;

function netText({ source, readers }: TracedNet): string {
  if (readers.length === 0) return `Wire from ${named(source)}, which leads to no tile.`;
  const ends = readers.slice(0, MOST_READERS).map(({ tile, delay }) => `${counted(delay, 'cycle')} to ${named(tile)}`);
  const more = readers.length > MOST_READERS ? [`reaches ${grouped(readers.length - MOST_READERS)} more`] : [];
  return `Wire from ${named(source)} adds ${listed([...ends, ...more])}.`;
}

const loopText = ({ cycles, waits }: Loop): string =>
  waits ? `Loop of ${counted(cycles, 'cycle')}, or more where it waits for a slow tile.` : `Loop of ${counted(cycles, 'cycle')}.`;

/** The latest on each board. The canvas and the description ask for the same, and the description again with every step. */
const latest = new WeakMap<Flow, { readonly tile: Tile; readonly trace: Trace }>();

export function traceOf(flow: Flow, tile: Tile): Trace {
  const known = latest.get(flow);
  const trace = known?.tile === tile ? known.trace : traced(flow, tile);
  latest.set(flow, { tile, trace });
  return trace;
}

function traced(flow: Flow, tile: Tile): Trace {
  const nets = netsAt(flow, tile);
  const loop = loopThrough(flow, tile);
  return {
    nets: nets.flatMap(({ ways }) => ways),
    loop: loop?.ways ?? [],
    sentences: [...new Set(nets.map(netText)), ...(loop ? [loopText(loop)] : [])],
  };
}
