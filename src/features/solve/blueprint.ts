import { allowanceFor, TILE_TYPES } from '../../model';
import { FAR, type Floor } from './floor';
import { hasLoopShorterThan, isSource, kindKey, outsOf, type Program } from './program';

/** What holds for every layout of one program on one floor. */
export interface Blueprint {
  readonly program: Program;
  readonly outs: readonly number[];
  readonly keys: readonly string[];
  /** By node: its place in `TILE_TYPES`, and how many fixed tiles can serve as it. */
  readonly types: readonly number[];
  readonly sockets: readonly number[];
  /** By type: how many of the player's tiles it needs, not counting wires. */
  readonly needs: readonly number[];
  /** By node and cell: the soonest time at which the node can stand there. */
  readonly stands: readonly Int16Array[];
  /** By node and cell: the soonest time at which a wire can bring its value there. */
  readonly carries: readonly Int16Array[];
}

/** Nothing if the program plainly cannot be laid out. */
export function blueprintOf(program: Program, floor: Floor): Blueprint | undefined {
  const keys = program.map(kindKey);
  const types = program.map(({ type }) => TILE_TYPES.indexOf(type));
  const sockets = keys.map((key) => floor.socketCounts.get(key) ?? 0);
  const needs = TILE_TYPES.map((_, type) => types.filter((own, node) => own === type && !sockets[node]).length);
  if (TILE_TYPES.some((type, index) => needs[index]! > allowanceFor(floor.limits, type))) return undefined;
  if (hasLoopShorterThan(program, 1)) return undefined;

  const stands: Int16Array[] = [];
  const carries: Int16Array[] = [];
  for (const [index, node] of program.entries()) {
    const lacksResetPort = !!floor.limits.forbid?.includes('resetPort') && node.operands.some(({ resets }) => resets);
    const isPlayable = floor.allowsPlayer(node, node.operands.length) && !lacksResetPort;
    const times = new Int16Array(floor.cells.length).fill(FAR);
    for (let cell = 0; cell < times.length; cell++) {
      if (floor.fixed[cell] ? floor.sockets[cell] !== keys[index] : !isPlayable) continue;
      let soonest = 0;
      // An operand that comes round a loop has no times yet, and sets no bound.
      for (const { node: from, lag } of node.operands)
        if (carries[from]) soonest = Math.max(soonest, soonestBeside(floor, carries[from], cell, lag));
      if (soonest === 0 || !isSource(node)) times[cell] = soonest;
    }
    if (times.every((time) => time === FAR)) return undefined;
    stands.push(times);
    carries.push(floor.spread(times.slice()));
  }
  return { program, outs: outsOf(program), keys, types, sockets, needs, stands, carries };
}

function soonestBeside(floor: Floor, times: Int16Array, cell: number, lag: number): number {
  let soonest = FAR;
  for (let port = 0; port < 6; port++) {
    const feeder = floor.feeder(cell, port);
    if (feeder >= 0 && times[feeder]! < FAR) soonest = Math.min(soonest, times[feeder]! + 1 - lag);
  }
  return soonest;
}
