import { grouped, quoted } from '../../../base';
import { commaAdvice, isValid, SIZE_LIMITS, type Direction, type Streams, type Test } from '../../../model';
import type { Span } from '../problem';
import { originalOf, type Node } from '../yaml/tree';
import { TEST_KEYS } from './keys';
import type { Reader } from './reader';
import { streamIdentity, StreamNames, Words } from './spelling';

const NO_STREAMS: Streams = new Map();

/** An entry under the `inputs` or `outputs` of a listed test, or of `generate`. */
export interface StreamMention {
  readonly name: string;
  readonly direction: Direction;
  readonly key: Node;
  readonly value: Node;
  readonly isGenerated: boolean;
}

/** What listed and generated tests share while they are read: the streams named so far, and the size limit. */
export class StreamRegister {
  readonly mentions: StreamMention[] = [];
  readonly firstMention: Record<Direction, Map<string, Span>> = { in: new Map(), out: new Map() };
  private readonly names = new StreamNames();
  private values = 0;

  /** The entries of an `inputs` or `outputs` mapping, by stream. */
  streamsIn(reader: Reader, node: Node | undefined, direction: Direction, example: string): Map<string, Node> {
    const streams = new Map<string, Node>();
    for (const { key, value, bare } of reader.entries(node, example, streamIdentity)) {
      const written = reader.text(key, 'A stream name');
      const name = written && this.names.settle(written);
      if (!name || bare) {
        reader.report(key, 'bad-value', `A stream needs a name, a colon and a value, as in ${example}.`);
      } else if (streams.has(name)) {
        reader.report(key, 'syntax', `Stream ${quoted(name)} is given twice. Keep one.`);
      } else {
        streams.set(name, value);
        this.mentions.push({ name, direction, key, value, isGenerated: reader.section === 'generate' });
        if (!this.firstMention[direction].has(name)) this.firstMention[direction].set(name, key);
      }
    }
    return streams;
  }

  /** Counts values before they are made. False once there are too many. */
  admit(reader: Reader, span: Span, count: number): boolean {
    const before = this.values;
    const limit = SIZE_LIMITS.streamValues;
    this.values += count;
    if (before <= limit && this.values > limit)
      reader.report(span, 'too-large', `The tests hold more than ${grouped(limit)} stream values.`);
    return this.values <= limit;
  }
}

export interface ListedTests {
  readonly tests: Test[];
  /** Where each test is written. */
  readonly nodes: readonly Node[];
  /** Expected streams that hold nothing. */
  readonly emptyOutputs: Span[];
}

export function readTests(reader: Reader, node: Node | undefined, register: StreamRegister): ListedTests {
  const listed: ListedTests = { tests: [], nodes: reader.list(node), emptyOutputs: [] };
  // Tests that alias one mapping share its streams, so that a small file cannot take much memory.
  const known = { in: new Map<Node, Streams>(), out: new Map<Node, Streams>() };

  function streamsOf(mapping: Node | undefined, direction: Direction): Streams {
    if (!mapping) return NO_STREAMS;
    const original = originalOf(mapping);
    const shared = known[direction].get(original);
    if (shared) {
      register.admit(
        reader,
        mapping,
        [...shared.values()].reduce((sum, values) => sum + values.length, 0),
      );
      return shared;
    }
    const streams = new Map<string, number[]>();
    for (const [name, list] of register.streamsIn(reader, mapping, direction, '{ A: [1, 2, 3] }')) {
      const items = reader.list(list);
      if (direction === 'out' && items.length === 0) listed.emptyOutputs.push(list);
      streams.set(name, register.admit(reader, list, items.length) ? readValues(reader, items, direction) : []);
    }
    known[direction].set(original, streams);
    return streams;
  }

  for (const item of listed.nodes) {
    const fields = reader.fields(item, Words.naming(TEST_KEYS), '{ inputs: { A: [1] }, outputs: { X: [1] } }');
    const name = reader.text(fields.name?.value) || `test ${listed.tests.length + 1}`;
    listed.tests.push({ name, inputs: streamsOf(fields.inputs?.value, 'in'), outputs: streamsOf(fields.outputs?.value, 'out') });
  }
  return listed;
}

export function readValues(reader: Reader, items: readonly Node[], direction: Direction): number[] {
  reportDecimalCommas(reader, items);
  const values: number[] = [];
  for (const item of items) {
    const value = reader.value(item);
    if (value === undefined) continue;
    if (isValid(value) || direction === 'in') values.push(value);
    else
      reader.report(
        item,
        'bad-value',
        'An output cannot hold NA: an Out tile appends nothing when it has no value. Leave it out.',
      );
  }
  return values;
}

/** `[1,5, 2,5]` is valid YAML for four numbers, but its spacing says two. `[1,2,3]` and `[1, 2,3, 4]` are left alone. */
function reportDecimalCommas(reader: Reader, items: readonly Node[]): void {
  const tight = (index: number): boolean => {
    const left = items[index];
    const right = items[index + 1];
    return !!left && !!right && right.start - left.end === 1 && /^-?\d+,\d+$/.test(reader.source.slice(left.start, right.end));
  };
  let first: number | undefined;
  let pairs = 0;
  for (let index = 0; index < items.length - 1; index++) {
    if (!tight(index)) continue;
    if (tight(index + 1)) return;
    first ??= index;
    pairs++;
  }
  const spaced = items.some((item, index) => item.start - (items[index - 1]?.end ?? item.start) > 1);
  const [left, right] = first === undefined ? [] : [items[first], items[first + 1]];
  if (!left || !right || !spaced || pairs < 2) return;
  const message = `${commaAdvice(reader.source.slice(left.start, right.end))} If these are two numbers, put a space after the comma.`;
  reader.report({ start: left.start, end: right.end }, 'bad-value', message);
}
