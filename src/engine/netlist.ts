import type { Board } from '../board/board';
import { cellId, opposite, type Port } from '../board/hex';
import { mixSeed } from '../board/random';
import { linkedTile, propertyOf, type Tile } from '../board/tile';
import { NA } from '../board/value';
import { BEHAVIOURS, type Firing, type Memory } from './behaviour';
import { Circuit, type Register, type Signal } from './circuit';

/** Where the values of one placement of a board are found among the registers. */
export interface Placement {
  readonly board: Board;
  /** For each tile, in reading order, the register that holds its value. */
  readonly values: readonly number[];
  /** The registers of the custom tiles' out ports, which can each hold a different value. */
  readonly customPorts: readonly { readonly cell: number; readonly port: Port; readonly register: number }[];
  /** By the `cellId` of each custom tile. */
  readonly inside: ReadonlyMap<number, Placement>;
}

/** A register that belongs to a stream of the test. */
export interface Tap {
  readonly stream: string;
  readonly register: number;
}

interface Surroundings {
  /** The board runs one cycle in this many. */
  readonly period: number;
  readonly seed: number;
  /** Inside a custom tile: what its ports bring to a stream. */
  readonly feed?: (stream: string) => Signal;
}

interface TileRegisters {
  readonly value: Register;
  readonly ports?: ReadonlyMap<Port, Register>;
}

/**
 * A board as one flat circuit. Custom tiles are expanded: a tile inside fires when every tile around it does, so its
 * period is the product of their speeds.
 */
export class Netlist {
  readonly circuit = new Circuit();
  readonly top: Placement;
  readonly inputs: readonly string[];
  /** The values of the `out` tiles, in reading order. */
  readonly sinks: Tap[] = [];
  /** How many items each `in` tile has read. */
  readonly cursors: Tap[] = [];
  private readonly inputIndexes: ReadonlyMap<string, number>;

  constructor(board: Board, seed: number) {
    this.inputs = board.streams.in;
    this.inputIndexes = new Map(this.inputs.map((name, index) => [name, index]));
    this.top = this.place(board, { period: 1, seed }).placement;
  }

  private place(board: Board, around: Surroundings): { placement: Placement; made: Map<string, Signal[]> } {
    const { circuit } = this;
    const registers = new Map<Tile, TileRegisters>();
    for (const tile of board.tiles) {
      const ports = tile.type === 'custom' ? new Map(tile.out.map((port) => [port, circuit.register(NA)])) : undefined;
      registers.set(tile, { value: circuit.register(NA), ports });
    }

    const [values, inside, made] = [[] as number[], new Map<number, Placement>(), new Map<string, Signal[]>()];
    const running = circuit.due(around.period);
    for (const [tile, own] of registers) {
      const fires = circuit.due(around.period * tile.speed);
      const publish = (register: Register, value: Signal): Signal => {
        const published = circuit.choose(fires, value, circuit.na);
        circuit.assign(register, circuit.choose(running, published, register.now));
        return published;
      };
      const observed = new Map<Port, Signal>();
      for (const port of tile.in) {
        const neighbour = linkedTile(board.grid, tile, port);
        const theirs = neighbour && registers.get(neighbour);
        const arriving = (theirs?.ports?.get(opposite(port)) ?? theirs?.value)?.now;
        if (arriving !== undefined) observed.set(port, tile.speed === 1 ? arriving : this.held(arriving, running, fires));
      }
      values.push(own.value.index);

      if (tile.type === 'custom') {
        const part = board.partOf(tile);
        if (!part) continue;
        const feed = (stream: string): Signal =>
          circuit.first([...observed].filter(([port]) => tile.portStreams?.[port] === stream).map(([, signal]) => signal));
        const inner = this.place(part, { period: around.period * tile.speed, seed: seedAt(around.seed, tile), feed });
        inside.set(cellId(tile), inner.placement);
        const outgoing = [...(own.ports ?? [])].map(([port, register]) =>
          publish(register, circuit.first(inner.made.get(tile.portStreams?.[port] ?? '') ?? [])),
        );
        publish(own.value, circuit.first(outgoing));
        continue;
      }
      const value = publish(own.value, BEHAVIOURS[tile.type](circuit, this.firing(tile, observed, fires, around)));
      if (tile.type !== 'out') continue;
      const stream = propertyOf(tile, 'stream');
      if (!around.feed) this.sinks.push({ stream, register: own.value.index });
      else if (made.get(stream)?.push(value) === undefined) made.set(stream, [value]);
    }
    const customPorts = [...registers].flatMap(([tile, { ports }]) =>
      [...(ports ?? [])].map(([port, { index }]) => ({ cell: cellId(tile), port, register: index })),
    );
    return { placement: { board, values, customPorts, inside }, made };
  }

  /** A slow tile's port holds the latest valid value until the tile fires. */
  private held(arriving: Signal, running: Signal, fires: Signal): Signal {
    const { circuit } = this;
    const register = circuit.register(NA);
    const latest = circuit.orElse(arriving, register.now);
    circuit.assign(register, circuit.choose(fires, circuit.na, circuit.choose(running, latest, register.now)));
    return latest;
  }

  private firing(tile: Tile, observed: ReadonlyMap<Port, Signal>, fires: Signal, around: Surroundings): Firing {
    const { circuit } = this;
    const resetPort = propertyOf(tile, 'resetPort');
    const operands: Signal[] = [];
    for (const [port, signal] of observed) if (port !== resetPort) operands.push(signal);
    const remember = (initial: number): Memory & Register => {
      const register = circuit.register(initial);
      return { ...register, set: (next) => circuit.assign(register, circuit.choose(fires, next, register.now)) };
    };
    const input = (): Signal => {
      const stream = propertyOf(tile, 'stream');
      if (around.feed) return around.feed(stream);
      const [index, position] = [this.inputIndexes.get(stream) ?? 0, remember(0)];
      position.set(circuit.min(circuit.add(position.now, circuit.literal(1)), circuit.length(index)));
      this.cursors.push({ stream, register: position.index });
      return circuit.item(index, position.now);
    };
    const reset = (resetPort === null ? undefined : observed.get(resetPort)) ?? circuit.na;
    return { tile, operands, reset, remember, input, runSeed: () => seedAt(around.seed, tile) };
  }
}

const seedAt = (seed: number, { q, r }: Tile): number => mixSeed(mixSeed(seed, q), r);
