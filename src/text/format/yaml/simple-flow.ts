import { listSize, mappingSize, scalarSize, type Entry, type Node } from './tree';

/** A word, or a quoted text that has no escape. */
const SCALAR = /-?[\w\p{L}./+~][\w\p{L}./+-]*|"[^"\\\p{Cc}]*"|'[^'\p{Cc}]*'/uy;
const DEEPEST = 3;

/**
 * Reads the `{ ... }` or `[ ... ]` at an offset, as tiles and streams are usually written on one line. It is many times as fast
 * as the YAML library, and has the same result. It gives nothing for any other text, sound or not.
 */
export const simpleFlowAt = (text: string, offset: number): Node | undefined => new Scanner(text, offset).node(0);

class Scanner {
  constructor(
    private readonly text: string,
    private at: number,
  ) {}

  node(depth: number): Node | undefined {
    if (depth > DEEPEST) return undefined;
    this.skipSpaces();
    const start = this.at;
    if (this.takes('[')) {
      const items = this.upTo(']', () => this.node(depth + 1));
      return items && { kind: 'list', items, start, end: this.at, size: listSize(items) };
    }
    if (this.takes('{')) {
      const entries = this.upTo('}', () => this.entry(depth + 1));
      return entries && { kind: 'mapping', entries, flow: true, start, end: this.at, size: mappingSize(entries) };
    }
    SCALAR.lastIndex = start;
    if (!SCALAR.test(this.text)) return undefined;
    const end = SCALAR.lastIndex;
    const plain = this.text[start] !== '"' && this.text[start] !== "'";
    const text = plain ? this.text.slice(start, end) : this.text.slice(start + 1, end - 1);
    this.at = end;
    return { kind: 'scalar', text, plain, start, end, size: scalarSize(text) };
  }

  private entry(depth: number): Entry | undefined {
    const key = this.node(depth);
    const value = key && this.takes(':') && this.text[this.at] === ' ' ? this.node(depth) : undefined;
    return key && value && { key, value, start: key.start, end: value.end };
  }

  private upTo<Item>(closing: string, read: () => Item | undefined): Item[] | undefined {
    const items: Item[] = [];
    while (!this.takes(closing)) {
      const item = read();
      if (!item) return undefined;
      items.push(item);
      if (!this.takes(',')) return this.takes(closing) ? items : undefined;
    }
    return items;
  }

  private takes(mark: string): boolean {
    this.skipSpaces();
    if (this.text[this.at] !== mark) return false;
    this.at++;
    return true;
  }

  private skipSpaces(): void {
    while (this.text[this.at] === ' ') this.at++;
  }
}
