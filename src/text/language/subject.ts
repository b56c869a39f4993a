import { resolveUri } from '../../base';
import { cellId, type Cell, type Port } from '../../model';
import type { Loaded } from '../format/library';
import type { Span } from '../format/problem';
import type { NamedFile } from '../format/read/file';
import { PORT_WORDS } from '../format/read/spelling';
import type { TileSource } from '../format/read/tiles';
import { touches } from '../format/yaml/tree';
import { labelsIn, type LabelMention } from './labels';
import { pathsIn, streamsIn, type StreamMention } from './mentions';
import { placeAt, wordOf, type Place } from './place';

/** What the cursor is on. */
export type Subject = { readonly span: Span } & (
  | { readonly kind: 'stream'; readonly mention: StreamMention }
  | { readonly kind: 'label'; readonly mention: LabelMention }
  | { readonly kind: 'file'; readonly id: string }
  | { readonly kind: 'port'; readonly source: TileSource; readonly port: Port }
  | { readonly kind: 'tile'; readonly source: TileSource }
  | { readonly kind: 'other'; readonly place: Place }
);

export function subjectAt({ id, file }: NamedFile, offset: number): Subject | undefined {
  const place = placeAt(file, offset);
  if (!place) return undefined;
  const { node, form, isKey, source } = place;
  const mention = streamsIn(file).find((span) => touches(span, offset));
  if (mention) return { kind: 'stream', span: mention, mention };
  const label = labelsIn(file).find((span) => touches(span, offset));
  if (label) return { kind: 'label', span: label, mention: label };
  const path = form?.kind === 'path' ? pathsIn(file).find((span) => touches(span, offset)) : undefined;
  if (path) return { kind: 'file', span: path, id: resolveUri(id, path.path) };
  if (source?.entry.key === node) return { kind: 'tile', span: node, source };
  if (source && node.kind === 'scalar' && (form?.kind === 'port' || form?.kind === 'ports')) {
    // In block style, `in: NE, W` is one scalar.
    const isSeveral = !isKey && node.plain && !node.alias;
    const words = isSeveral ? [...file.text.slice(node.start, node.end).matchAll(/[^,\s](?:[^,]*[^,\s])?/g)] : [];
    const word = words.findLast(({ index }) => node.start + index <= offset);
    const span = word ? { start: node.start + word.index, end: node.start + word.index + word[0].length } : node;
    const port = PORT_WORDS.meaningOf(word?.[0] ?? wordOf(node));
    if (port !== undefined && source.ports.some((open) => open.port === port)) return { kind: 'port', span, source, port };
  }
  return { kind: 'other', span: node, place };
}

/** The tile on a cell, in the file that has it: a solution's fixed tiles are in its puzzle. */
export function writtenTile(loaded: Loaded, cell: Cell): { readonly home: NamedFile; readonly source: TileSource } | undefined {
  const id = cellId(cell);
  const own = loaded.sources.get(id);
  const source = own ?? loaded.rules.file.fixed.find((fixed) => cellId(fixed) === id);
  return source && { home: own ? loaded : loaded.rules, source };
}
