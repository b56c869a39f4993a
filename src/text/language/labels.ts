import { remembered, resolveUri } from '../../base';
import type { Span } from '../format/problem';
import type { NamedFile, PuzzleFile } from '../format/read/file';
import type { TileSource } from '../format/read/tiles';
import { spanAt } from './mentions';

type FilesById = ReadonlyMap<string, PuzzleFile>;

/** A label in the text: a tile's own, or a key of a custom tile's `set`. */
export interface LabelMention extends Span {
  readonly label: string;
  readonly source: TileSource;
  /** In a `set`, the path of the board whose Constants it names. */
  readonly part?: string;
}

export interface LabelGroup extends NamedFile {
  readonly mentions: readonly LabelMention[];
}

export const labelsIn = remembered((file: PuzzleFile): LabelMention[] =>
  [...file.fixed, ...file.tiles].flatMap((source) => {
    const { label, properties } = source.tile ?? {};
    const node = source.fields.label?.value;
    const part = properties?.file;
    const settings = part
      ? source.settings.map((setting) => ({ ...spanAt(setting.key), label: setting.label, source, part }))
      : [];
    return node && label ? [{ ...spanAt(node), label, source }, ...settings] : settings;
  }),
);

const isParameter = ({ part, source }: LabelMention): boolean => part !== undefined || source.tile?.type === 'constant';

export const boardNamedBy = (id: string, { part }: { readonly part?: string }): string => (part ? resolveUri(id, part) : id);

export function puzzleOf(files: FilesById, board: string): string {
  const path = files.get(board)?.puzzlePath;
  return path ? resolveUri(board, path) : board;
}

const fixedConstantLabels = remembered(
  ({ fixed }: PuzzleFile) => new Set(fixed.flatMap(({ tile }) => (tile?.type === 'constant' ? (tile.label ?? []) : []))),
);

/** A Constant's label belongs to its file, unless the puzzle has a fixed Constant with it: all its solutions share that. */
function ownerOf(files: FilesById, board: string, label: string): string {
  const puzzle = puzzleOf(files, board);
  const file = files.get(puzzle);
  return file && fixedConstantLabels(file).has(label) ? puzzle : board;
}

function parametersWhere(files: FilesById, label: string, isWanted: (board: string) => boolean): LabelGroup[] {
  return [...files].flatMap(([id, file]) => {
    const mentions = labelsIn(file).filter(
      (mention) => mention.label === label && isParameter(mention) && isWanted(boardNamedBy(id, mention)),
    );
    return mentions.length > 0 ? { id, file, mentions } : [];
  });
}

/** The Constants that one `set` would reach together, and each `set` that does. Any other tile's label stands alone. */
export function labelMentionsOf(files: FilesById, from: NamedFile, mention: LabelMention): LabelGroup[] {
  if (!isParameter(mention)) return [{ id: from.id, file: from.file, mentions: [mention] }];
  const { label } = mention;
  const owner = ownerOf(files, boardNamedBy(from.id, mention), label);
  return parametersWhere(files, label, (board) => ownerOf(files, board, label) === owner);
}

/** Where `label` is in use already on a board that has this mention's Constants, so that one `set` would reach both. */
export function fileWithNamesake(files: FilesById, from: string, mention: LabelMention, label: string): string | undefined {
  if (!isParameter(mention)) return undefined;
  const owner = ownerOf(files, boardNamedBy(from, mention), mention.label);
  const isShared = (board: string): boolean =>
    ownerOf(files, board, mention.label) === owner || ownerOf(files, owner, label) === board;
  const groups = parametersWhere(files, label, isShared);
  return (groups.find(({ mentions }) => mentions.some(({ part }) => !part)) ?? groups[0])?.id;
}
