import * as yaml from 'yaml';
import { grouped, quoted } from '../../../base';
import { SIZE_LIMITS } from '../../../model';
import { problemAt, type Problem } from '../problem';
import { MOST_ERRORS, syntaxProblems } from './syntax-advice';
import { listSize, mappingSize, scalarSize, type Anchor, type Entry, type Node, type Scalar, type Tree } from './tree';

/**
 * Nodes that were read apart, by the offset of the placeholder that they replace. Each is taken out of its map when it is
 * used.
 */
export interface Splices {
  readonly entries: Map<number, readonly Entry[]>;
  readonly flows: Map<number, Node>;
}

/** Stands for a run of entries. */
export const RUN_PLACEHOLDER = '0: {}';
const LONGEST_OPENING = 10_000;
const MOST_OPENINGS = 8;

function take<Value>(splices: Map<number, Value> | undefined, offset: number): Value | undefined {
  const value = splices?.get(offset);
  splices?.delete(offset);
  return value;
}

/** Each of these begins a node, which costs the library up to a kilobyte. */
const ITEM_MARKS = new Set([',', ':', '-', '?', '[', '{', '---', '...']);
const MOST_MARKS = 500_000;
const TOO_MANY_MARKS = `The file has more than ${grouped(MOST_MARKS)} keys and items. Write each tile and each stream on one line, where they do not count.`;

class TooLarge extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export function parseYaml(text: string, splices?: Splices): Tree {
  try {
    const { document, second } = splices ? documentsAround(text, splices) : documentsOf(text);
    const builder = new TreeBuilder(text, splices);
    const root = document?.contents ? builder.build(document.contents, 0) : undefined;
    const problems = syntaxProblems(text, document?.errors ?? []);
    if (second !== undefined) {
      problems.push(
        problemAt(
          { start: second, end: second + 3 },
          'syntax',
          'A second YAML document begins here. A puzzle file holds only one.',
        ),
      );
    }
    return { root, anchors: builder.anchors, problems: [...problems, ...builder.problems] };
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return { anchors: [], problems: [problemAt({ start: error.offset, end: error.offset + 1 }, 'too-large', error.message)] };
  }
}

interface Documents {
  readonly document?: yaml.Document.Parsed;
  /** Where a second begins that is not empty. */
  readonly second?: number;
}

const openings = new Map<string, Documents>();

/** A file mostly ends with its tiles. What comes before them is then the same after each edit, and in many solutions. */
function documentsAround(text: string, { entries }: Splices): Documents {
  const opening = text.trimEnd();
  // JavaScript trims more than YAML takes for space, such as a form feed.
  const endsWithRun = entries.has(opening.length - RUN_PLACEHOLDER.length) && !/[^ \r\n]/.test(text.slice(opening.length));
  if (!endsWithRun || opening.length > LONGEST_OPENING) return documentsOf(text);
  const known = openings.get(opening);
  if (known) return known;
  const documents = documentsOf(opening);
  // An error may belong at the true end of the text.
  if (documents.document?.errors.length) return documentsOf(text);
  if (openings.size === MOST_OPENINGS) openings.clear();
  openings.set(opening, documents);
  return documents;
}

function documentsOf(text: string): Documents {
  const composer = new yaml.Composer({ schema: 'failsafe', uniqueKeys: false });
  // The library makes an Error, with its stack, for every fault, and has no option to stop at some number of them.
  const report = composer['onError'] as (...fault: unknown[]) => void;
  let errors = 0;
  composer['onError'] = (place: unknown, code: unknown, message: unknown, isWarning?: boolean): void => {
    if (!isWarning && ++errors <= MOST_ERRORS) report(place, code, message);
  };
  let document: yaml.Document.Parsed | undefined;
  for (const next of composer.compose(tokensOf(text), true, text.length)) {
    if (document && next.contents && next.contents.range[0] < next.contents.range[1]) return { document, second: next.range[0] };
    document ??= next;
  }
  return { document };
}

/** Drives the parser lexeme by lexeme, to stop at deep nesting, sheer bulk or a flood of errors before they cost time or memory. */
function* tokensOf(text: string): Generator<yaml.CST.Token> {
  const parser = new yaml.Parser();
  let strays = 0;
  let items = 0;
  for (const lexeme of new yaml.Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error' && ++strays > MOST_ERRORS) return;
      yield token;
    }
    if (parser.stack.length > SIZE_LIMITS.yamlDepth) throw tooDeep(parser.offset);
    if (ITEM_MARKS.has(lexeme) && ++items > MOST_MARKS) throw new TooLarge(TOO_MANY_MARKS, parser.offset - 1);
  }
  yield* parser.end();
}

const tooDeep = (offset: number): TooLarge => new TooLarge(`This is nested more than ${SIZE_LIMITS.yamlDepth} deep.`, offset);

const emptyAt = (offset: number): Scalar => ({ kind: 'scalar', text: '', plain: true, start: offset, end: offset, size: 1 });

/** Lists the fields one by one, since spreading the node would make objects several times as large. */
function aliasOf(alias: Anchor, start: number, end: number): Node {
  const { node } = alias;
  const { size } = node;
  if (node.kind === 'scalar') return { kind: 'scalar', text: node.text, plain: node.plain, start, end, size, alias };
  if (node.kind === 'list') return { kind: 'list', items: node.items, start, end, size, alias };
  return { kind: 'mapping', entries: node.entries, flow: node.flow, start, end, size, alias };
}

class TreeBuilder {
  readonly anchors: Anchor[] = [];
  readonly problems: Problem[] = [];
  private readonly named = new Map<string, { anchor: Anchor; height: number }>();
  private deepest = 0;

  constructor(
    private readonly text: string,
    private readonly splices: Splices | undefined,
  ) {}

  build(source: yaml.ParsedNode, depth: number): Node {
    if (yaml.isAlias(source)) return this.resolve(source, depth);
    const deepestOutside = this.deepest;
    this.deepest = depth;
    const node = this.convert(source, depth);
    if (node.size > SIZE_LIMITS.yamlNodes) {
      throw new TooLarge(`With its aliases expanded, this holds more than ${grouped(SIZE_LIMITS.yamlNodes)} items.`, node.start);
    }
    if (source.anchor) {
      const anchor = { name: source.anchor, node, uses: [] };
      this.anchors.push(anchor);
      this.named.set(anchor.name, { anchor, height: this.deepest - depth });
    }
    this.deepest = Math.max(this.deepest, deepestOutside);
    return node;
  }

  private resolve({ source, range: [start, end] }: yaml.Alias.Parsed, depth: number): Node {
    const found = this.named.get(source);
    if (!found) {
      const message = `No anchor ${quoted(`&${source}`)} is complete before this alias.`;
      if (source) this.problems.push(problemAt({ start, end }, 'syntax', message));
      return emptyAt(start);
    }
    this.deepest = Math.max(this.deepest, depth + found.height);
    if (this.deepest > SIZE_LIMITS.yamlDepth) throw tooDeep(start);
    found.anchor.uses.push({ start, end });
    return aliasOf(found.anchor, start, end);
  }

  private convert(source: Exclude<yaml.ParsedNode, yaml.Alias>, depth: number): Node {
    const [start, end] = source.range;
    if (yaml.isScalar(source)) {
      const plain = source.type === 'PLAIN';
      return {
        kind: 'scalar',
        text: source.source,
        plain,
        start,
        end: plain ? end : start + this.text.slice(start, end).trimEnd().length,
        size: scalarSize(source.source),
      };
    }
    // The library lets a block collection run on over the comments after it; ours ends with its last child.
    const flow = source.flow ?? false;
    if (yaml.isSeq(source)) {
      const spliced = flow && take(this.splices?.flows, start);
      if (spliced) return spliced;
      const items = source.items.map((item) => this.build(item, depth + 1));
      return { kind: 'list', items, start, end: flow ? end : (items.at(-1)?.end ?? end), size: listSize(items) };
    }
    const entries = source.items.flatMap(
      (pair) => (flow ? undefined : take(this.splices?.entries, pair.key.range[0])) ?? this.entry(pair, depth + 1),
    );
    return { kind: 'mapping', entries, flow, start, end: flow ? end : (entries.at(-1)?.end ?? end), size: mappingSize(entries) };
  }

  private entry(pair: yaml.Pair<yaml.ParsedNode, yaml.ParsedNode | null>, depth: number): Entry {
    const key = this.build(pair.key, depth);
    if (!pair.value) return { key, value: emptyAt(key.end), start: key.start, end: key.end, bare: true };
    const value = this.build(pair.value, depth);
    return { key, value, start: key.start, end: value.end };
  }
}
