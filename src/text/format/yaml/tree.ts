import type { Problem, Span } from '../problem';

interface NodeBase extends Span {
  /** How many nodes it stands for once aliases are expanded. Long text counts as several. */
  readonly size: number;
  /** Set where the node is written as `*name`. Its own span is the alias; its children's are at the anchor. */
  readonly alias?: Anchor;
}

/** Scalars stay text: the reader knows what belongs at each place, so `title: 007` and `value: "7"` both work. */
export interface Scalar extends NodeBase {
  readonly kind: 'scalar';
  readonly text: string;
  readonly plain: boolean;
}

export interface List extends NodeBase {
  readonly kind: 'list';
  readonly items: readonly Node[];
}

export interface Mapping extends NodeBase {
  readonly kind: 'mapping';
  readonly entries: readonly Entry[];
  /** Written in braces. */
  readonly flow: boolean;
}

export type Node = Scalar | List | Mapping;

export interface Entry extends Span {
  readonly key: Node;
  readonly value: Node;
  /** A key with no colon after it, such as the `5` of `{ value: 1,5 }`. */
  readonly bare?: boolean;
}

export interface Anchor {
  readonly name: string;
  readonly node: Node;
  readonly uses: Span[];
}

export interface Tree {
  /** As much as could be read. Missing in an empty file. */
  readonly root?: Node;
  readonly anchors: readonly Anchor[];
  readonly problems: readonly Problem[];
  /** Set if all problems are confined to these lines, and the rest has been read as if they were sound. */
  readonly brokenLines?: readonly Span[];
}

export const scalarSize = (text: string): number => 1 + (text.length >> 5);

export const listSize = (items: readonly Node[]): number => items.reduce((sum, item) => sum + item.size, 1);

export const mappingSize = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { key, value }) => sum + key.size + value.size, 1);

export const isNull = (node: Node): boolean => node.kind === 'scalar' && node.plain && /^(~|null|)$/i.test(node.text);

/** Where a node's content is written. */
export const originalOf = (node: Node): Node => node.alias?.node ?? node;

export const isMerge = ({ key }: Entry): boolean => key.kind === 'scalar' && key.plain && key.text === '<<';

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** A cursor at either end of a span is on it. */
export const touches = ({ start, end }: Span, offset: number): boolean => start <= offset && offset <= end;

/** A mapping's own entries, then those that `<<` brings in and that are not overridden. */
export function entriesOf(mapping: Mapping, identity: (key: string) => string): readonly Entry[] {
  if (!mapping.entries.some(isMerge)) return mapping.entries;
  const identityOf = ({ key }: Entry): string | Node => (key.kind === 'scalar' ? identity(key.text) : key);
  const entries = mapping.entries.filter((entry) => !isMerge(entry));
  const taken = new Set(entries.map(identityOf));
  for (const merge of mapping.entries.filter(isMerge)) {
    for (const source of merge.value.kind === 'list' ? merge.value.items : [merge.value]) {
      for (const entry of source.kind === 'mapping' ? entriesOf(source, identity) : [merge]) {
        if (!taken.has(identityOf(entry))) entries.push(entry);
        taken.add(identityOf(entry));
      }
    }
  }
  return entries;
}
