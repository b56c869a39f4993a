import type { NamedFile, PuzzleFile } from '../format/read/file';
import { streamIdentity } from '../format/read/spelling';
import { boardNamedBy, puzzleOf } from './labels';
import { streamsIn, type StreamMention } from './mentions';

type FilesById = ReadonlyMap<string, PuzzleFile>;

export interface Mentioning extends NamedFile {
  readonly mentions: readonly StreamMention[];
}

/** A stream belongs to a puzzle. Its solutions share it, and so do the custom tiles that hold any of them. */
function ownerOf(files: FilesById, id: string, stream: StreamMention): string {
  return puzzleOf(files, boardNamedBy(id, stream));
}

/** The mentions, among some files, of every stream that has the same owner as one in the file `from`. */
export function siblingStreams(files: FilesById, from: string, stream: StreamMention): Mentioning[] {
  const owner = ownerOf(files, from, stream);
  return [...files].flatMap(([id, file]) => {
    const owners = new Map<string | undefined, string>();
    const mentions = streamsIn(file).filter((mention) => {
      if (!owners.has(mention.part)) owners.set(mention.part, ownerOf(files, id, mention));
      return owners.get(mention.part) === owner;
    });
    return mentions.length > 0 ? { id, file, mentions } : [];
  });
}

export function named(groups: readonly Mentioning[], name: string): Mentioning[] {
  const identity = streamIdentity(name);
  return groups
    .map((group) => ({ ...group, mentions: group.mentions.filter((mention) => streamIdentity(mention.name) === identity) }))
    .filter(({ mentions }) => mentions.length > 0);
}

export const mentionsOf = (files: FilesById, from: string, stream: StreamMention): Mentioning[] =>
  named(siblingStreams(files, from, stream), stream.name);
