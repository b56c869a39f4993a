import { scalarSize, type Entry, type Node } from './tree';

/** Spaces, and then a mark, a quoted text with no escape, or a word. */
const TOKEN = /( *)([[\]{},]|: |"[^"\\]*"|-?[\w\p{L}./+][\w\p{L}./+-]*)/uy;
const MARKS = new Set(['', '[', ']', '{', '}', ',', ': ']);
const DEEPEST = 3;

/**
 * Reads `{ ... }` as tiles are usually written, many times as fast as the YAML library and with the same result. It gives nothing
 * for any other text, sound or not.
 */
export function parseSimpleFlow(text: string): Node | undefined {
  const scanner = new Scanner(text);
  const node = scanner.node(0);
  return node?.end === text.length ? node : undefined;
}

class Scanner {
  /** The next one, or empty if there is none that is simple. */
  private token = '';
  private start = 0;

  constructor(private readonly text: string) {
    this.advance();
  }

  node(depth: number): Node | undefined {
    const { token, start } = this;
    if (depth > DEEPEST) return undefined;
    if (this.takes('[')) {
      const items = this.upTo(']', () => this.node(depth + 1));
      const size = items?.reduce((sum, item) => sum + item.size, 1) ?? 0;
      return items && { kind: 'list', items, start, end: this.advance(), size };
    }
    if (this.takes('{')) {
      const entries = this.upTo('}', () => this.entry(depth + 1));
      const size = entries?.reduce((sum, { key, value }) => sum + key.size + value.size, 1) ?? 0;
      return entries && { kind: 'mapping', entries, flow: true, start, end: this.advance(), size };
    }
    if (MARKS.has(token)) return undefined;
    const plain = !token.startsWith('"');
    const text = plain ? token : token.slice(1, -1);
    return { kind: 'scalar', text, plain, start, end: this.advance(), size: scalarSize(text) };
  }

  private entry(depth: number): Entry | undefined {
    const key = this.node(depth);
    const value = key && this.takes(': ') ? this.node(depth) : undefined;
    return key && value && { key, value, start: key.start, end: value.end };
  }

  /** Stops at the closing mark, and does not take it. */
  private upTo<Item>(closing: string, read: () => Item | undefined): Item[] | undefined {
    const items: Item[] = [];
    while (this.token !== closing) {
      const item = items.length === 0 || this.takes(',') ? read() : undefined;
      if (!item) return undefined;
      items.push(item);
    }
    return items;
  }

  private takes(mark: string): boolean {
    if (this.token !== mark) return false;
    this.advance();
    return true;
  }

  /** Gives the end of the token that it leaves. */
  private advance(): number {
    const end = this.start + this.token.length;
    TOKEN.lastIndex = end;
    const match = TOKEN.exec(this.text);
    this.token = match?.[2] ?? '';
    this.start = end + (match?.[1]?.length ?? 0);
    return end;
  }
}
