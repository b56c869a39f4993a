import {
  inlineMapping,
  isNull,
  keyIdentity,
  lineEnd,
  lineStart,
  Notation,
  type Node,
  type PuzzleFile,
  type Span,
} from '../../../text';

/** An entry or an item that has its lines to itself. Together, a file's pieces and its tail are its text. */
export interface Piece {
  /** The comments and blank lines above it. */
  readonly lead: readonly string[];
  /** Its lines, up to the comment that ends the last. */
  readonly code: string;
  readonly remark: string;
  /** Equal for two ways of writing one thing. */
  readonly meaning: string;
  /** Its code, its remark and its block. */
  readonly text: string;
  /** On an item that is a mapping, as a test is: the meaning of each value, by key. */
  readonly fields?: ReadonlyMap<string, string>;
  /** On such an item, when it has no braces. */
  readonly isBlockItem?: boolean;
  /** Set on an item that was matched to the base by a guess: it may be an edit of that item, or a new one. */
  readonly isGuess?: boolean;
  /** Where it is a key whose value is a block, or empty. Its `code` is then the key alone. */
  readonly block?: Block;
  /** Where its value is a mapping in braces: each entry by key, and the text before them. */
  readonly braced?: { readonly key: string; readonly entries: ReadonlyMap<string, Pick<Piece, 'code' | 'meaning'>> };
}

export interface Block {
  readonly pieces: ReadonlyMap<string, Piece>;
  /** The indent, and the dash of a list. Nothing for an empty block, which fits any. */
  readonly style?: string;
}

export interface Outline {
  readonly block: Block;
  /** The comments and blank lines after the last piece. */
  readonly tail: readonly string[];
}

const YAML = new Notation(false);

class Unusual extends Error {}

const linesIn = (text: string): string[] => text.split('\n').slice(0, -1);

function unique<Value>(pairs: readonly (readonly [string, Value])[]): Map<string, Value> {
  const map = new Map(pairs);
  if (map.size < pairs.length) throw new Unusual();
  return map;
}

const keyOf = (key: Node): string => (key.kind === 'scalar' ? keyIdentity(key.text) : YAML.node(key));

function meaningOf({ pieces, style }: Block): string {
  const isList = !!style?.endsWith('-');
  const parts = [...pieces].map(([key, { meaning }]) => (isList ? meaning : `${key}: ${meaning}`));
  return isList ? `[${parts.join(', ')}]` : inlineMapping(parts);
}

/** Cuts a text with LF line ends, the last line's too. Nothing if it is not in block style down to each tile. */
export function piecesOf(file: PuzzleFile): Outline | undefined {
  const { text, tree, sections } = file;
  const tiles = new Map([...file.fixed, ...file.tiles].map(({ entry, tile }) => [entry.value, tile]));
  const tileSections = new Set([sections.fixed?.value, sections.tiles?.value]);
  let offset = 0;

  function cut(span: Span, value: Node, key?: Node): Piece {
    const start = lineStart(text, span.start);
    if (start < offset) throw new Unusual();
    const lead = linesIn(text.slice(offset, start));
    const isBlock = value.kind === 'list' ? text[value.start] !== '[' : value.kind === 'mapping' && !value.flow;
    const opens = !!key && !tiles.has(value) && (isBlock || (isNull(value) && value.start === value.end));
    if (tileSections.has(value) && !opens) throw new Unusual();
    const end = opens ? text.indexOf(':', key.end) + 1 : span.end;
    offset = lineEnd(text, end) + 1;
    const code = text.slice(start, end);
    const remark = text.slice(end, offset - 1);
    if (!/^\s*(#.*)?$/.test(remark)) throw new Unusual();
    if (opens) {
      const block = blockOf(value);
      return { lead, code, remark, text: text.slice(start, offset - 1), meaning: meaningOf(block), block };
    }

    const tile = file.problems.length === 0 && tiles.get(value);
    const piece = { lead, code, remark, text: code + remark, meaning: tile ? YAML.tile(tile) : YAML.node(value) };
    if (tiles.has(value) || value.kind !== 'mapping' || !value.flow || code.includes('\n')) return piece;
    const entries = value.entries.map(
      (entry) => [keyOf(entry.key), { code: text.slice(entry.start, entry.end), meaning: YAML.node(entry.value) }] as const,
    );
    return { ...piece, braced: { key: text.slice(start, value.start), entries: unique(entries) } };
  }

  function cutItem(item: Node): Piece {
    const piece = cut(item, item);
    if (!/^ *-/.test(piece.code)) throw new Unusual();
    if (item.kind !== 'mapping') return piece;
    const fields = new Map(item.entries.map(({ key, value }) => [keyOf(key), YAML.node(value)]));
    return { ...piece, fields, isBlockItem: !item.flow };
  }

  function blockOf(node: Node | undefined): Block {
    if (!node || node.kind === 'scalar') return { pieces: new Map() };
    const pieces =
      node.kind === 'mapping'
        ? node.entries.map((entry) => [keyOf(entry.key), cut(entry, entry.value, entry.key)] as const)
        : node.items.map((item, index) => [String(index + 1), cutItem(item)] as const);
    return {
      pieces: unique(pieces),
      style: text.slice(lineStart(text, node.start), node.start) + (node.kind === 'list' ? '-' : ''),
    };
  }

  if (!file.intact || tree.anchors.length > 0 || (tree.root?.kind === 'mapping' && tree.root.flow)) return undefined;
  try {
    return { block: blockOf(tree.root), tail: linesIn(text.slice(offset)) };
  } catch (error) {
    if (error instanceof Unusual) return undefined;
    throw error;
  }
}
