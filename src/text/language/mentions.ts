import { remembered } from '../../base';
import { SIZE_LIMITS, type Direction } from '../../model';
import type { Span } from '../format/problem';
import type { PuzzleFile } from '../format/read/file';
import { streamIdentity } from '../format/read/spelling';
import type { TileSource } from '../format/read/tiles';
import { sourceOffsets } from '../format/yaml/offsets';
import { originalOf, type Node } from '../format/yaml/tree';
import { wordOf } from './place';

/** A stream's name in the text. Where it comes from an alias, the span is at the anchor. */
export interface StreamMention extends Span {
  readonly name: string;
  readonly direction: Direction;
  readonly role: 'test' | 'formula' | 'tile' | 'port' | 'view';
  readonly source?: TileSource;
  /** On a custom tile's port the stream is one of the inner board, which has this path. */
  readonly part?: string;
}

export interface PathMention extends Span {
  readonly path: string;
}

export const spanAt = (node: Node): Span => ({ start: originalOf(node).start, end: originalOf(node).end });

/** The parser takes every character past ASCII for a letter. */
export const FORMULA_NAME = /[A-Za-z_$\u00A1-\uFFFF][\w$\u00A1-\uFFFF]*/;
const INDEXED = new RegExp(`${FORMULA_NAME.source}(?=\\s*\\[)`, 'g');

/** Every mention of a stream in a file, with those in tests first. */
export const streamsIn = remembered((file: PuzzleFile): StreamMention[] => {
  const mentions = file.testStreams.map(({ name, direction, key }): StreamMention => ({
    ...spanAt(key),
    name,
    direction,
    role: 'test',
  }));
  const generated = file.testStreams.filter(({ isGenerated }) => isGenerated);
  const directions = new Map(generated.map(({ name, direction }) => [streamIdentity(name), direction]));
  for (const formula of new Set(generated.flatMap(({ direction, value }) => (direction === 'out' ? originalOf(value) : [])))) {
    if (formula.kind !== 'scalar' || formula.text.length > SIZE_LIMITS.formulaLength) continue;
    const offsets = sourceOffsets(file.text, formula);
    for (const { 0: name, index } of formula.text.matchAll(INDEXED)) {
      const direction = directions.get(streamIdentity(name));
      const start = offsets[index] ?? 0;
      if (direction && file.text.startsWith(name, start))
        mentions.push({ start, end: start + name.length, name, direction, role: 'formula' });
    }
  }
  for (const source of [...file.fixed, ...file.tiles]) {
    const { type, properties } = source.tile ?? {};
    const own = source.fields.stream?.value;
    if (own && wordOf(own) && (type === 'in' || type === 'out'))
      mentions.push({ ...spanAt(own), name: wordOf(own), direction: type, role: 'tile', source });
    for (const { stream, direction } of source.ports) {
      if (stream && wordOf(stream) && properties?.file)
        mentions.push({ ...spanAt(stream), name: wordOf(stream), direction, role: 'port', source, part: properties.file });
    }
  }
  for (const { stream, key } of file.views) {
    const isSame = ({ name, part }: StreamMention): boolean => !part && streamIdentity(name) === streamIdentity(stream);
    mentions.push({ ...spanAt(key), name: stream, direction: mentions.find(isSame)?.direction ?? 'out', role: 'view' });
  }
  return mentions;
});

export function pathsIn(file: PuzzleFile): PathMention[] {
  const mention = (node: Node | undefined, path: string | undefined): PathMention | [] =>
    node && path ? { ...spanAt(node), path } : [];
  return [
    mention(file.sections.puzzle?.value, file.puzzlePath),
    ...[...file.fixed, ...file.tiles].map(({ fields, tile }) => mention(fields.file?.value, tile?.properties.file)),
  ].flat();
}
