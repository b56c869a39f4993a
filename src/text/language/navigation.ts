import type { DocumentHighlight, Location } from 'vscode-languageserver';
import { resolveUri } from '../../base';
import { linkedTile, neighbour, opposite, PORTS, type Cell, type Port } from '../../model';
import { limitIn } from '../format/check/limits';
import type { Loaded } from '../format/library';
import type { PuzzleFile } from '../format/read/file';
import { spanOf, spanWithin, type TileSource } from '../format/read/tiles';
import { boardNamedBy, labelMentionsOf } from './labels';
import type { LinkSearch } from './link-search';
import { distinct, locationIn } from './locations';
import { pathsIn, type StreamMention } from './mentions';
import { mentionsOf } from './streams';
import { subjectAt, writtenTile, type Subject } from './subject';

export function definitionAt(loaded: Loaded, offset: number): Location | undefined {
  const subject = subjectAt(loaded, offset);
  switch (subject?.kind) {
    case 'port':
      return facing(loaded, subject.source, subject.port);
    case 'stream':
      return streamDefinition(loaded, subject.mention);
    case 'label': {
      const groups = labelMentionsOf(loaded.files, loaded, subject.mention);
      return groups.flatMap((group) => group.mentions.filter(({ part }) => !part).map((span) => locationIn(group, span)))[0];
    }
    case 'file': {
      const file = loaded.files.get(subject.id);
      return file && locationIn({ id: subject.id, file }, { start: 0, end: 0 });
    }
    case 'other': {
      const { node, form, source } = subject.place;
      if (node.alias) return locationIn(loaded, node.alias.node);
      const type = form?.kind === 'type' && source?.tile?.type;
      const limit = type && loaded.rules.file.limits.tiles && limitIn(loaded.rules, 'limits', 'tiles', type).related;
      return limit ? locationIn(loaded.rules, limit) : undefined;
    }
    default:
      return undefined;
  }
}

/** The neighbour's port on the other side, or its cell if that port is closed. */
function facing(loaded: Loaded, cell: Cell, port: Port): Location | undefined {
  const other = writtenTile(loaded, neighbour(cell, port));
  if (!other) return undefined;
  const { home, source } = other;
  const open = source.ports.find((each) => each.port === opposite(port));
  return locationIn(home, open ? spanWithin(source, open.node) : spanOf(source));
}

/** Where a stream is defined: the first test that has it, or else its first tile. For a custom tile's port, the tile inside. */
function streamDefinition({ id, files }: Loaded, stream: StreamMention): Location | undefined {
  const groups = mentionsOf(files, id, stream);
  for (const role of stream.part ? ['tile'] : ['test', 'tile']) {
    for (const group of groups) {
      const found = group.mentions.find((mention) => mention.role === role && mention.direction === stream.direction);
      if (found) return locationIn(group, found);
    }
  }
  return undefined;
}

export async function referencesAt(loaded: Loaded, offset: number, searchLinks: LinkSearch): Promise<Location[]> {
  const subject = subjectAt(loaded, offset);
  const isName = subject?.kind === 'stream' || subject?.kind === 'label';
  const target = isName ? boardNamedBy(loaded.id, subject.mention) : subject?.kind === 'file' && subject.id;
  return referencesAmong(target ? await searchLinks([target], loaded.files) : loaded.files, loaded, subject);
}

export const highlightsAt = (loaded: Loaded, offset: number): DocumentHighlight[] =>
  referencesAmong(loaded.files, loaded, subjectAt(loaded, offset))
    .filter(({ uri }) => uri === loaded.id)
    .map(({ range }) => ({ range }));

function referencesAmong(files: ReadonlyMap<string, PuzzleFile>, loaded: Loaded, subject: Subject | undefined): Location[] {
  const linkedPorts = ({ tile }: TileSource, ports: readonly Port[]): Location[] =>
    ports.flatMap((port) => (tile && linkedTile(loaded.puzzle.board.grid, tile, port) && facing(loaded, tile, port)) ?? []);
  switch (subject?.kind) {
    case 'port':
      return [locationIn(loaded, subject.span), ...linkedPorts(subject.source, [subject.port])];
    case 'tile':
      return [locationIn(loaded, subject.span), ...linkedPorts(subject.source, PORTS)];
    case 'stream':
      return mentionsOf(files, loaded.id, subject.mention).flatMap((group) =>
        distinct(group.mentions).map((span) => locationIn(group, span)),
      );
    case 'label':
      return labelMentionsOf(files, loaded, subject.mention).flatMap((group) =>
        distinct(group.mentions).map((span) => locationIn(group, span)),
      );
    case 'file':
      return [...files].flatMap(([id, file]) =>
        distinct(pathsIn(file))
          .filter(({ path }) => resolveUri(id, path) === subject.id)
          .map((span) => locationIn({ id, file }, span)),
      );
    default:
      return [];
  }
}
