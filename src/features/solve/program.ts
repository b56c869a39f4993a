import {
  actsAsWire,
  CATALOG,
  linkedTile,
  operandOrderMatters,
  propertyOf,
  type Board,
  type Kind,
  type Tile,
  type TileType,
} from '../../model';

export interface Operand {
  readonly node: number;
  /** How many cycles old the value is. */
  readonly lag: number;
  /** On the reset port. */
  readonly resets?: boolean;
}

export interface Node extends Kind {
  /** A slow node fires when its cycle, counted from 0, plus this is a multiple of its speed. */
  readonly phase: number;
  readonly operands: readonly Operand[];
}

/**
 * A board without geometry, in which tiles take no time and only the lags between operands count. To lay it out is to
 * give each node a time, by which it runs late: a wire is then `time(reader) - time(operand) + lag` cycles long.
 */
export type Program = readonly Node[];

export const plainKind = (type: TileType, properties: Kind['properties'] = {}, speed = 1): Kind => ({ type, speed, properties });

export function kindOf({ type, speed, properties: { resetPort: _port, ...properties } }: Tile): Kind {
  return { type, speed, properties };
}

export const kindKey = ({ type, speed, properties }: Kind): string =>
  `${type}/${speed}/${CATALOG[type].properties.map((name) => (name === 'resetPort' ? '' : properties[name])).join()}`;

/** These run from the first cycle whatever they are wired to, so their time is 0. */
export const isSource = ({ type }: Kind): boolean => CATALOG[type].operands.needed === 0;

export const outsOf = (program: Program): number[] => program.flatMap(({ type }, index) => (type === 'out' ? index : []));

export const programKey = (program: Program): string => program.map(nodeKey).join(' ');

const nodeKey = (node: Node): string =>
  `${kindKey(node)}@${node.phase}(${node.operands.map(({ node: from, lag, resets }) => `${from}-${lag}${resets ? 'r' : ''}`).join()})`;

/** A node for each tile, in the board's order. An Out tile is an Equal here, since it passes its value on too. */
export function nodesOf({ tiles, grid }: Board): Node[] {
  const indexes = new Map(tiles.map((tile, index) => [tile, index]));
  return tiles.map((tile) => {
    const readsOperands = !isSource(tile) || propertyOf(tile, 'resetOnInput') || propertyOf(tile, 'onDemand');
    const operands = (readsOperands ? tile.in : []).flatMap((port) => {
      const from = linkedTile(grid, tile, port);
      return from ? { node: indexes.get(from)!, lag: 1, resets: port === tile.properties.resetPort } : [];
    });
    return { ...(tile.type === 'out' ? plainKind('equal', {}, tile.speed) : kindOf(tile)), phase: 0, operands };
  });
}

/** What a board computes on these output streams. */
export function programOf(board: Board, streams: readonly string[]): Program | undefined {
  const nodes = nodesOf(board);
  const outs = board.tiles.flatMap((tile, index) =>
    tile.type === 'out' && streams.includes(propertyOf(tile, 'stream')) ? { ...nodes[index]!, ...kindOf(tile) } : [],
  );
  return tidied([...nodes, ...outs]);
}

const MOST_NODES = 120;

/**
 * The usual form of a program: no wires, nothing unused, nothing twice, and no lag that all of a node's operands share.
 * Nothing if it cannot be had: with a custom tile in it, or a loop that takes no time.
 */
export function tidied(nodes: Program): Program | undefined {
  const outs = outsOf(nodes).sort((a, b) => (kindKey(nodes[a]!) < kindKey(nodes[b]!) ? -1 : 1));
  const used = gathered(nodes, outs);
  let program = used && !used.some(({ type }) => type === 'custom') ? retimed(used) : undefined;
  while (program) {
    const keys = program.map(nodeKey);
    const firsts = keys.map((key) => keys.indexOf(key));
    if (firsts.every((first, index) => first === index)) break;
    const merged = program.map((node) => withOperands(node, (operand) => ({ ...operand, node: firsts[operand.node]! })));
    program = gathered(merged, [...new Set(outsOf(merged).map((out) => firsts[out]!))]);
  }
  return program && !hasLoopShorterThan(program, 0.001) ? program : undefined;
}

export const withOperands = (node: Node, change: (operand: Operand) => Operand | readonly Operand[]): Node => ({
  ...node,
  operands: node.operands.flatMap(change),
});

/** What the roots need, each node after its operands except in loops, and with wires turned into lags. */
function gathered(nodes: Program, roots: readonly number[]): Node[] | undefined {
  const order: number[] = [];
  const found = new Map<number, Node>();
  function pastWires(operand: Operand): Operand {
    let { node, lag } = operand;
    for (let steps = 0; steps < nodes.length; steps++) {
      const { operands } = nodes[node]!;
      if (operands.length !== 1 || !actsAsWire(nodes[node]!)) break;
      lag += operands[0]!.lag;
      node = operands[0]!.node;
    }
    return { node, lag, resets: operand.resets };
  }
  function visit(index: number): void {
    if (found.has(index) || found.size > MOST_NODES) return;
    const node = nodes[index]!;
    const operands = node.operands.map(pastWires);
    if (!operandOrderMatters(node))
      operands.sort((a, b) => nodes[a.node]!.type.localeCompare(nodes[b.node]!.type, 'en') || a.lag - b.lag);
    found.set(index, { ...node, operands });
    for (const operand of operands) visit(operand.node);
    order.push(index);
  }
  roots.forEach(visit);
  if (found.size > MOST_NODES) return undefined;
  return order.map((index) => withOperands(found.get(index)!, (operand) => ({ ...operand, node: order.indexOf(operand.node) })));
}

/**
 * Retiming: moves every node to the earliest moment at which an operand can reach it. The moments are shortest distances
 * from the sources, with lags for lengths, found by Bellman-Ford. A shift adds to the lags out of a node what it takes
 * from the lags into it, so the program computes the same.
 */
function retimed(program: Program): Program | undefined {
  const shifts = program.map((node): number => (isSource(node) ? 0 : Infinity));
  for (let round = 0, moved = true; moved; round++) {
    if (round > program.length) return undefined;
    moved = false;
    program.forEach((node, index) => {
      const earliest = Math.min(...node.operands.map(({ node: from, lag }) => shifts[from]! + lag));
      if (isSource(node) || earliest >= shifts[index]!) return;
      shifts[index] = earliest;
      moved = true;
    });
  }
  if (shifts.includes(Infinity)) return undefined;
  const shifted = program.map((node, index) => ({
    ...withOperands(node, (operand) => ({ ...operand, lag: operand.lag + shifts[operand.node]! - shifts[index]! })),
    phase: isSource(node) ? 0 : (((node.phase + shifts[index]!) % node.speed) + node.speed) % node.speed,
  }));
  return shifted.some((node) => isSource(node) && node.operands.some(({ lag }) => lag < 1)) ? undefined : shifted;
}

/**
 * Whether some loop has less lag than this for each of its nodes. This is Bellman-Ford's test: round such a loop the times
 * push each other up for ever, while without one they settle within a round for each node.
 */
export function hasLoopShorterThan(program: Program, lagEach: number): boolean {
  const times = program.map(() => 0);
  for (let round = 0; round <= program.length; round++) {
    let moved = false;
    program.forEach(({ operands }, index) => {
      for (const { node, lag } of operands) {
        if (times[node]! + lagEach - lag <= times[index]!) continue;
        times[index] = times[node]! + lagEach - lag;
        moved = true;
      }
    });
    if (!moved) return false;
  }
  return true;
}

/** Several programs as one, which shares what they have in common. */
export function joined(programs: readonly Program[]): Program | undefined {
  const nodes: Node[] = [];
  for (const program of programs) {
    const offset = nodes.length;
    nodes.push(...program.map((node) => withOperands(node, (operand) => ({ ...operand, node: operand.node + offset }))));
  }
  return tidied(nodes);
}
