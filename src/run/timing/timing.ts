import type { Job } from '../../base';
import type { Port, Puzzle } from '../../model';
import { Machine, preparing } from '../engine/machine';
import { nextFiring, type Site } from '../engine/site';
import { FirstValues } from './first-values';
import { tracingWires, type TileWiring } from './wiring';

/**
 * When a first value comes. A number is its cycle in a real run, and `never` holds for every test. Only `notBefore` is
 * known where the run has not come that far, or where the file has no test to give the input.
 */
export type Arrival = number | { readonly notBefore: number } | 'not in this test' | 'never';

/** A tile's timing in one test. Plain data, and short, since there is one for every tile. */
export interface TileTiming extends Pick<TileWiring, 'samples' | 'skew'> {
  readonly first: Arrival;
  /** Set where `first` is `never`, though some operand can reach the tile. */
  readonly lacksOperands?: true;
  /** For a tile with several operands: the first firing at which each takes part. */
  readonly operands?: readonly (readonly [Port, Arrival])[];
  /** On an Out tile that writes before any input can have reached it: the cycle in which input first can. */
  readonly leaksUntil?: number;
}

/** Which run the timing is taken from. */
export interface ChosenRun {
  readonly test: number;
  readonly seed: number;
}

/** No one asked for this run, so it gives up after this many pieces: a few seconds at most. */
const MOST_PIECES = 5000;

/** The timing of a board's tiles: first values from a real run of one test, and the rest from the wiring. */
export class Timing {
  private wiring: ReadonlyMap<number, TileWiring> = new Map();
  private sites: ReadonlyMap<number, Site> = new Map();
  private firstValues: FirstValues | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly chosen: ChosenRun,
  ) {}

  /** True once `at` has answers. They get more exact as the run goes on. */
  get hasBegun(): boolean {
    return this.firstValues !== undefined;
  }

  *measuring(mostPieces = MOST_PIECES): Job {
    const { board, tests, limits } = this.puzzle;
    const { test, seed } = this.chosen;
    this.wiring = yield* tracingWires(board);
    if (this.wiring.size === 0) return;
    yield* preparing(board, seed);
    const machine = new Machine(board, seed);
    this.sites = machine.netlist.top.sites;

    const awaited: number[] = [];
    // A wire that is too long for the cycle limit still shows how long it is.
    let lastCycle = limits.cycles;
    for (const [id, { value, ports }] of this.sites) {
      const { earliest } = this.wiring.get(id)!;
      if (earliest === Infinity) continue;
      awaited.push(value, ...(ports?.values() ?? []));
      lastCycle = Math.max(lastCycle, earliest);
    }
    this.firstValues = new FirstValues(machine, awaited);
    yield* this.firstValues.run(tests.at(test), lastCycle, mostPieces);
  }

  /** By `cellId`. */
  at(id: number): TileTiming | undefined {
    const wiring = this.wiring.get(id);
    const site = this.sites.get(id);
    if (!wiring || !site) return undefined;
    const { earliest, inputFrom, samples, skew } = wiring;
    const carriesInput = inputFrom < Infinity;
    const first = this.firstValues?.cycles.get(site.value) ?? this.unseen(earliest, carriesInput);
    const leaks = site.tile.type === 'out' && carriesInput && typeof first === 'number' && first < inputFrom;
    const operands = wiring.operands?.map(({ port, earliest, carriesInput }) => {
      const { arriving } = site.inlets.find((inlet) => inlet.port === port)!;
      const sent = this.firstValues?.cycles.get(arriving);
      return [port, sent === undefined ? this.unseen(earliest, carriesInput) : nextFiring(site, sent)] as const;
    });
    return {
      first,
      samples,
      operands,
      skew,
      lacksOperands: wiring.lacksOperands || undefined,
      leaksUntil: leaks ? inputFrom : undefined,
    };
  }

  /** The arrival of a value that has not come in the run so far. */
  private unseen(earliest: number, carriesInput: boolean): Arrival {
    const { firstValues } = this;
    if (earliest === Infinity) return 'never';
    if (carriesInput && this.puzzle.tests.isSandbox) return { notBefore: earliest };
    if (firstValues?.isComplete) return 'not in this test';
    return { notBefore: Math.max(earliest, (firstValues?.reached ?? 0) + 1) };
  }
}
