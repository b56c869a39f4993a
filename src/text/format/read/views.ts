import { quoted } from '../../../base';
import { SIZE_LIMITS, styleOfKind, type ViewStyle } from '../../../model';
import { isNull, type Entry, type Node } from '../yaml/tree';
import { VIEW_KEYS } from './keys';
import type { Reader } from './reader';
import { streamIdentity, VIEW_WORDS, Words } from './spelling';

/** An entry under `views`. */
export interface ViewSource {
  /** As it is written there. */
  readonly stream: string;
  readonly key: Node;
  /** Missing if it has an error. */
  readonly style?: ViewStyle;
}

const EXAMPLE = '{ X: { as: plot } }';

export function readViews(reader: Reader, node: Node | undefined): ViewSource[] {
  const entries = reader.entries(node, EXAMPLE, streamIdentity);
  const excess = entries[SIZE_LIMITS.views];
  if (excess) reader.report(excess.key, 'too-large', `A file can have ${SIZE_LIMITS.views} views.`);
  const views = new Map<string, ViewSource>();
  for (const entry of entries.slice(0, SIZE_LIMITS.views)) {
    const { key, bare } = entry;
    const stream = reader.text(key, 'A stream name');
    if (!stream || bare) reader.report(key, 'bad-value', `A view needs a stream's name, a colon and a value, as in ${EXAMPLE}.`);
    else if (views.has(streamIdentity(stream)))
      reader.report(key, 'syntax', `Stream ${quoted(stream)} is given twice. Keep one.`);
    else views.set(streamIdentity(stream), { stream, key, style: readStyle(reader, entry) });
  }
  return [...views.values()];
}

function readStyle(reader: Reader, { key, value }: Entry): ViewStyle | undefined {
  if (value.kind !== 'mapping' && !isNull(value)) return reportMissingBraces(reader, value);
  const { as, width } = reader.fields(value, Words.naming(VIEW_KEYS), '{ as: plot }');
  if (!as || isNull(as.value))
    return reader.report(as?.key ?? key, 'bad-value', 'Say how the stream is shown, with as: plot, picture, text or number.');
  const word = reader.text(as.value, 'A kind of view');
  if (word === undefined) return undefined;
  const kind = VIEW_WORDS.meaningOf(word);
  if (!kind) {
    const { advice, spellings } = VIEW_WORDS.adviceFor(word);
    return reader.report(as.value, 'bad-value', `There is no view ${quoted(word)}. ${advice}`, { spellings });
  }
  if (kind !== 'picture') return width ? reader.report(width.key, 'unknown-key', 'Only a picture has a width.') : { as: kind };
  if (!width || isNull(width.value))
    return reader.report(width?.key ?? as.value, 'bad-value', 'A picture needs a width, as in { as: picture, width: 16 }.');
  const pixels = reader.integer(width.value, VIEW_KEYS.width.form);
  return pixels === undefined ? undefined : { as: kind, width: pixels };
}

function reportMissingBraces(reader: Reader, value: Node): undefined {
  const kind = value.kind === 'scalar' ? VIEW_WORDS.meaningOf(value.text) : undefined;
  const pairs = Object.entries(styleOfKind(kind ?? 'plot')).map(([name, setting]) => `${name}: ${setting}`);
  const mended = `{ ${pairs.join(', ')} }`;
  return reader.report(value, 'bad-value', `A view is written as in ${mended}.`, { rewrites: kind && [mended] });
}
