import { mixSeed, type Job } from '../../base';
import { asPlacedIn, cellId, NA, propertyOf, type Board, type Port, type Tile } from '../../model';
import { BEHAVIOURS, type Firing, type Input, type Memory } from './behaviour';
import { Circuit, type Signal } from './circuit';
import { pastGaps } from './gaps';
import type { Inputs } from './runner';
import { periodOf, type Inlet, type Placement, type Site } from './site';

/** An `in` or `out` tile of the top board, with its stream of the test. */
export interface StreamTile {
  readonly stream: string;
  readonly site: Site;
}

const TILES_A_PIECE = 500;

const built = new WeakMap<Board, { readonly seed: number; readonly netlist: Netlist; readonly job: Job }>();

interface Surroundings {
  readonly seed: number;
  /** Inside a custom tile: that tile, and what its ports bring to a stream. */
  readonly site?: Site;
  readonly feed?: (stream: string) => Signal;
}

/**
 * A board as one flat circuit. Custom tiles are expanded: a tile inside fires when every tile around it does, so its
 * period is the product of their speeds.
 */
export class Netlist {
  readonly circuit = new Circuit();
  top!: Placement;
  readonly inputs: readonly string[];
  /** In reading order. The memory of a source is how many items it has read. */
  readonly sources: StreamTile[] = [];
  readonly sinks: StreamTile[] = [];
  private readonly inputIndexes: ReadonlyMap<string, number>;

  private placed = 0;

  private constructor(board: Board) {
    this.inputs = board.streams.in;
    this.inputIndexes = new Map(this.inputs.map((name, index) => [name, index]));
  }

  /**
   * Builds a board's netlist, or reuses it: after each edit the timing, the timeline and the background check all need the
   * same one.
   */
  static *building(board: Board, runSeed: number): Job<Netlist> {
    const known = built.get(board);
    const seed = board.totals.unseeded ? runSeed : 0;
    const netlist = known?.seed === seed ? known.netlist : new Netlist(board);
    const job = known?.netlist === netlist ? known.job : netlist.placeTop(board, seed);
    built.set(board, { seed, netlist, job });
    while (!job.next().done) yield;
    return netlist;
  }

  /** Whether no In tile has a value left to read. */
  hasReadAll(registers: Float64Array, inputs: Inputs): boolean {
    return this.sources.every(({ stream, site }) => {
      const items = inputs[this.inputIndexes.get(stream)!]!;
      return pastGaps(items, registers[site.memory!]!) === items.length;
    });
  }

  private *placeTop(board: Board, seed: number): Job {
    this.top = (yield* this.place(board, { seed })).placement;
  }

  private *place(board: Board, around: Surroundings): Job<{ placement: Placement; made: Map<string, Signal[]> }> {
    const { circuit } = this;
    const sites = new Map<number, Site>();
    const placement = { board, sites, period: around.site ? periodOf(around.site) : 1, around: around.site };
    for (const tile of board.tiles) {
      const ports = tile.type === 'custom' ? new Map(tile.out.map((port) => [port, circuit.register(NA)])) : undefined;
      const value = circuit.register(NA);
      sites.set(cellId(tile), { tile, placement, value, ports, inlets: [], memory: undefined, inside: undefined });
    }

    const made = new Map<string, Signal[]>();
    const running = circuit.due(placement.period);
    const asPlaced = asPlacedIn(around.site?.tile);
    for (const site of sites.values()) {
      if (++this.placed % TILES_A_PIECE === 0) yield;
      const { tile } = site;
      const fires = circuit.due(periodOf(site));
      const publish = (register: number, value: Signal): Signal => {
        const published = circuit.choose(fires, value, circuit.na);
        circuit.assign(register, circuit.choose(running, published, circuit.now(register)));
        return published;
      };
      const observed = new Map<Port, Signal>();
      for (const port of tile.in) {
        const feeder = board.feederOf(tile, port);
        const from = feeder && sites.get(cellId(feeder.tile));
        if (!from) continue;
        const arriving = from.ports?.get(feeder.port) ?? from.value;
        const inlet = { port, from, arriving, held: tile.speed === 1 ? undefined : circuit.register(NA) };
        site.inlets.push(inlet);
        observed.set(port, this.observe(inlet, running, fires));
      }

      if (tile.type === 'custom') {
        const part = board.partOf(tile);
        if (!part) continue;
        const feed = (stream: string): Signal =>
          circuit.first([...observed].filter(([port]) => tile.portStreams?.[port] === stream).map(([, signal]) => signal));
        const inner = yield* this.place(part, { site, seed: seedAt(around.seed, tile), feed });
        site.inside = inner.placement;
        const outgoing = [...(site.ports ?? [])].map(([port, register]) =>
          publish(register, circuit.first(inner.made.get(tile.portStreams?.[port] ?? '') ?? [])),
        );
        publish(site.value, circuit.first(outgoing));
        continue;
      }
      const firing = this.firing(site, asPlaced(tile), observed, fires, around);
      const value = publish(site.value, BEHAVIOURS[tile.type](circuit, firing));
      if (tile.type !== 'out') continue;
      const stream = propertyOf(tile, 'stream');
      if (!around.feed) this.sinks.push({ stream, site });
      else if (made.get(stream)?.push(value) === undefined) made.set(stream, [value]);
    }
    return { placement, made };
  }

  /** A slow tile's port holds the latest valid value until the tile fires. */
  private observe({ arriving, held }: Inlet, running: Signal, fires: Signal): Signal {
    const { circuit } = this;
    if (held === undefined) return circuit.now(arriving);
    const latest = circuit.orElse(circuit.now(arriving), circuit.now(held));
    circuit.assign(held, circuit.choose(fires, circuit.na, circuit.choose(running, latest, circuit.now(held))));
    return latest;
  }

  private firing(site: Site, tile: Tile, observed: ReadonlyMap<Port, Signal>, fires: Signal, around: Surroundings): Firing {
    const { circuit } = this;
    const resetPort = propertyOf(tile, 'resetPort');
    const operands: Signal[] = [];
    const ports = propertyOf(tile, 'needsAll') ? tile.in : observed.keys();
    for (const port of ports) if (port !== resetPort) operands.push(observed.get(port) ?? circuit.na);
    const remember = (initial: number): Memory => {
      const register = circuit.register(initial);
      site.memory = register;
      const now = circuit.now(register);
      return { now, set: (next) => circuit.assign(register, circuit.choose(fires, next, now)) };
    };
    const input = (): Input => {
      const stream = propertyOf(tile, 'stream');
      if (around.feed) return { fed: around.feed(stream) };
      const index = this.inputIndexes.get(stream);
      // A board with errors is still run for its timing, and may have an In tile with no stream.
      if (index === undefined) return { fed: circuit.na };
      this.sources.push({ stream, site });
      return { stream: index };
    };
    const reset = (resetPort === null ? undefined : observed.get(resetPort)) ?? circuit.na;
    return { tile, operands, reset, remember, input, runSeed: () => seedAt(around.seed, tile) };
  }
}

const seedAt = (seed: number, { q, r }: Tile): number => mixSeed(mixSeed(seed, q), r);
