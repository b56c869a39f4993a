type Mapping = (x: number, y: number, last: number) => readonly [number, number];

const halfTurn: Mapping = (x, y, last) => [last - x, last - y];
const quarterTurn: Mapping = (x, y, last) => [last - y, x];
const mirror: Mapping = (x, y, last) => [last - x, y];
const diagonal: Mapping = (x, y) => [y, x];

/** By their suffix in an ID. */
export const SYMMETRIES = {
  a: { title: 'None', mappings: [] },
  r2: { title: '2-way rotation', mappings: [halfTurn] },
  r4: { title: '4-way rotation', mappings: [quarterTurn] },
  m2: { title: '2-way mirror', mappings: [mirror] },
  m4: { title: '4-way mirror', mappings: [mirror, halfTurn] },
  md2: { title: '2-way diagonal mirror', mappings: [diagonal] },
  md4: { title: '4-way diagonal mirror', mappings: [diagonal, halfTurn] },
  m8: { title: '8-way mirror', mappings: [mirror, quarterTurn] },
};

export type Symmetry = keyof typeof SYMMETRIES;

/** The groups of cells that must be all clues or all empty. */
export function orbits(side: number, symmetry: Symmetry): number[][] {
  const seen = new Uint8Array(side * side);
  const groups: number[][] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first]) continue;
    const group = [first];
    for (const cell of group) {
      seen[cell] = 1;
      for (const mapping of SYMMETRIES[symmetry].mappings) {
        const [x, y] = mapping(cell % side, Math.floor(cell / side), side - 1);
        if (!group.includes(y * side + x)) group.push(y * side + x);
      }
    }
    groups.push(group);
  }
  return groups;
}
