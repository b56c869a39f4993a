import { stringify } from 'yaml';
import { cellName, NA, NA_WORD, parseNumber, readingOrder, valueText } from '../../../model';
import { inlineMapping, Notation } from '../edit/notation';
import type { Span } from '../problem';
import type { PuzzleFile } from '../read/file';
import { ALLOWANCE_KEYS, FILE_FORM, SECTION_KEYS, type Form } from '../read/keys';
import { formUnder, identityIn, keyIn } from '../read/paths';
import { isUnlimited } from '../read/reader';
import { FLAG_WORDS, parseCell, PROPERTY_WORDS, VIEW_WORDS, withPlainDashes } from '../read/spelling';
import type { TileSource } from '../read/tiles';
import { entriesOf, isNull, originalOf, type Entry, type Mapping, type Node, type Scalar } from '../yaml/tree';

/** One line of the clean form, or several if it holds a block of text. Its span is the text that it stands for. */
export interface Line extends Span {
  readonly indent: number;
  readonly text: string;
  /** The indent of a comment below it, where that is not its own. */
  readonly indentBelow?: number;
}

const YAML = new Notation(false);

/** The clean form of a file that has no errors, without its comments. */
export class Layout {
  readonly lines: Line[] = [];
  private readonly isJson: boolean;

  constructor(private readonly file: PuzzleFile) {
    const { root } = file.tree;
    this.isJson = root?.kind === 'mapping' && root.flow;
    if (root?.kind === 'mapping') this.mapping(root, FILE_FORM, 0);
  }

  /** The first entry of a list's item shares its line with the dash. */
  private mapping(mapping: Mapping, form: Form | undefined, indent: number, isItem = false): void {
    this.entries(mapping, form).forEach(({ name, entry: { key, value, start, end }, form: inner }, index) => {
      const dashed = isItem && index === 0;
      const line = (text: string, until: number): unknown =>
        this.lines.push({
          start,
          end: until,
          indent: dashed ? indent - 2 : indent,
          indentBelow: text ? indent : indent + 2,
          text: `${dashed ? '- ' : ''}${name}:${text}`,
        });
      if (inner?.kind === 'tiles') {
        line('', key.end);
        this.tiles(name === 'fixed' ? this.file.fixed : this.file.tiles, indent + 2);
      } else if (inner?.kind === 'notes') {
        line('', key.end);
        this.notes(indent + 2);
      } else if (this.isBlock(value, inner)) {
        line('', key.end);
        if (value.kind === 'mapping' && inner?.kind !== 'list') this.mapping(value, inner, indent + 2);
        else for (const item of itemsOf(value)) this.item(item, formUnder(inner, 0), indent + 2);
      } else {
        line(isNull(value) && !isStream(inner) ? '' : ` ${this.inline(value, inner, indent)}`, end);
      }
    });
  }

  private item(node: Node, form: Form | undefined, indent: number): void {
    if (node.kind === 'mapping' && this.isBlock(node, form)) this.mapping(node, form, indent + 2, true);
    else this.lines.push({ start: node.start, end: node.end, indent, text: `- ${this.inline(node, form, indent)}` });
  }

  private tiles(sources: readonly TileSource[], indent: number): void {
    for (const { tile, entry } of sources.toSorted(readingOrder))
      if (tile) this.lines.push({ start: entry.start, end: entry.end, indent, text: `${cellName(tile)}: ${YAML.tile(tile)}` });
  }

  private notes(indent: number): void {
    for (const note of this.file.notes.toSorted(readingOrder)) {
      const { start, end, value } = note.entry;
      const text = value.kind === 'scalar' && !isNull(value) ? ` ${this.prose(value, indent)}` : '';
      this.lines.push({ start, end, indent, text: `${cellName(note)}:${text}` });
    }
  }

  /**
   * Whether to write a collection as a block. One that spanned lines does, except for a list of single words. In a JSON
   * file the form alone decides.
   */
  private isBlock(node: Node, form: Form | undefined): boolean {
    if (node.kind === 'scalar' || (node.kind === 'list' ? node.items : this.entries(node, form)).length === 0) return false;
    if (form?.kind === 'list' && ['value', 'cell', 'property'].includes(form.of.kind)) return false;
    if (this.isJson) return form?.kind === 'list' || form === SECTION_KEYS.views.form || (form?.kind === 'keys' && !!form.roomy);
    const { start, end } = originalOf(node);
    const written = this.file.text.slice(start, end);
    return !/^[[{]/.test(written) || /[\r\n]/.test(written);
  }

  /**
   * A mapping's entries with their clean names, in the order of their form. Those of `limits.tiles` keep the author's order.
   */
  private entries(mapping: Mapping, form: Form | undefined): { name: string; entry: Entry; form: Form | undefined }[] {
    const order = form?.kind === 'keys' && form.keys !== ALLOWANCE_KEYS ? Object.keys(form.keys) : [];
    return entriesOf(mapping, identityIn(form))
      .map((entry) => {
        const word = entry.key.kind === 'scalar' ? entry.key.text.trim() : '';
        return { name: keyIn(form, word)?.name ?? YAML.word(word), entry, form: formUnder(form, word) };
      })
      .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  }

  /** A node as the text after its key or dash. `indent` is left out for a node inside brackets. */
  private inline(node: Node, form: Form | undefined, indent?: number): string {
    if (form?.kind === 'cell') return YAML.cell(parseCell(itemsOf(node).map(textOf).join(',')) ?? { q: 0, r: 0 }, true);
    if (form?.kind === 'list' && (!isNull(node) || isStream(form)))
      return `[${itemsOf(node)
        .map((item) => this.inline(item, form.of))
        .join(', ')}]`;
    if (node.kind === 'scalar') return this.scalar(node, form, indent);
    const entries = node.kind === 'mapping' ? this.entries(node, form) : [];
    return inlineMapping(entries.map(({ name, entry, form: inner }) => `${name}: ${this.inline(entry.value, inner)}`));
  }

  private scalar(node: Scalar, form: Form | undefined, indent?: number): string {
    const text = node.text.trim();
    if (form?.kind === 'value' && NA_WORD.test(text)) return valueText(NA);
    if (isNull(node)) return 'null';
    if (form?.kind === 'flag') return String(FLAG_WORDS.meaningOf(text));
    if (form?.kind === 'property') return PROPERTY_WORDS.meaningOf(text) ?? text;
    if (form?.kind === 'view') return VIEW_WORDS.meaningOf(text) ?? text;
    if (form?.kind === 'path') return YAML.word(text.replaceAll('\\', '/'));
    if (form?.kind === 'formula' && !/[\r\n]/.test(this.file.text.slice(node.start, node.end))) return JSON.stringify(text);
    if (form?.kind === 'text' || form?.kind === 'formula' || form?.kind === 'script') return this.prose(node, indent);
    return isUnlimited(node) ? 'unlimited' : valueText(Number(parseNumber(withPlainDashes(text))));
  }

  /** Text keeps its quotes and its line breaks. */
  private prose(node: Scalar, indent: number | undefined): string {
    const { text } = this.file;
    const written = text.slice(node.start, node.end);
    const [head = '', ...rest] = written.split(/\r\n|\r|\n/);
    const isTextBlock = /^[|>]/.test(head);
    if (indent === undefined) {
      const isSafe = !node.alias && !isTextBlock && rest.length === 0 && !(node.plain && /[,[\]{}]/.test(head));
      return isSafe && !this.isJson ? written : YAML.word(node.text);
    }
    if (node.alias || this.isJson || /^[|>][-+]?\d/.test(head)) {
      const isPlain = stringify(node.text, { lineWidth: 0 }) === `${node.text}\n`;
      return isPlain ? node.text : JSON.stringify(node.text);
    }
    const margin = isTextBlock ? Math.max(0, rest.find((line) => line.trim())?.search(/[^ \u00A0]/) ?? 0) : undefined;
    const moved = rest.map((line) => (margin === undefined ? line.trimStart() : line.slice(margin)));
    const first = isTextBlock ? head.replace(/\s.*/, '') : head;
    return [first, ...moved.map((line) => line && ' '.repeat(indent + 2) + line)].join('\n');
  }
}

const itemsOf = (node: Node): readonly Node[] => (node.kind === 'list' ? node.items : isNull(node) ? [] : [node]);

const textOf = (node: Node): string => (node.kind === 'scalar' ? node.text.trim() : '');

const isStream = (form: Form | undefined): boolean => form?.kind === 'list' && form.of.kind === 'value';
