import { groupedBy, inBatches, inFolder, isWithin, nameOf, resolveUri } from '../../base';
import { shelfIn, stemOf, type Score } from '../../model';
import { isError, puzzlesIn, type Group, type PackPath } from '../../text';
import type { Summary } from '../share/summary';
import type { FoundPack, Inventory } from './inventory';
import { belongsTo, isBySolver } from './player';
import { CAMPAIGN_PATH, type Samples } from './samples';

/** Whose progress is wanted, and where their files are. */
export interface Surroundings {
  /** The folder that takes the campaign's files. Missing when none is open. */
  readonly home: string | undefined;
  /** Empty if the player has no name. */
  readonly player: string;
}

export interface PlayerFile {
  readonly id: string;
  readonly bySolver: boolean;
}

export interface ListedPuzzle extends Pick<Summary, 'title' | 'description'> {
  /** Of its file in the workspace. A campaign puzzle has none there until it is begun. */
  readonly id: string;
  readonly par: Partial<Score>;
  /** Its path among the samples, if it is listed in the campaign. */
  readonly sample?: string;
  /** A pack may name a file that is missing, or is no puzzle. */
  readonly isPlayable: boolean;
  readonly playerFiles: readonly PlayerFile[];
}

export interface PuzzleList extends Group<ListedPuzzle> {
  /** A pack's is that of its file. */
  readonly id: string;
  readonly kind: 'pack' | 'campaign' | 'loose';
  readonly hasErrors: boolean;
}

/** Stands in for the home folder while none is open. */
const NOWHERE = 'nowhere:/home';

export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Whether a file is there to be solved. One that is too broken to tell counts if it stands among the puzzles. */
export function isPuzzleToPlay({ id, solves, expectsOutput, hasErrors }: Summary): boolean {
  const shelf = shelfIn(id);
  return solves === undefined && shelf !== 'parts' && (expectsOutput || (hasErrors && shelf === 'puzzles'));
}

async function withPuzzles(
  { title, description, puzzles, groups }: Group<PackPath>,
  puzzleAt: (path: string) => Promise<ListedPuzzle>,
): Promise<Group<ListedPuzzle>> {
  const [own, inner] = await Promise.all([
    Promise.all(puzzles.map(({ path }) => puzzleAt(path))),
    Promise.all(groups.map((group) => withPuzzles(group, puzzleAt))),
  ]);
  return { title, description, puzzles: own, groups: inner.filter((group) => puzzlesIn(group).length > 0) };
}

/** The workspace's packs, the campaign, and the puzzles that are in neither, each puzzle with the player's files for it. */
export async function listPuzzles(
  inventory: Inventory,
  samples: Samples,
  { home = NOWHERE, player }: Surroundings,
): Promise<PuzzleList[]> {
  // A sample that was opened for a look is not the player's work.
  const isSample = async (id: string, text: string): Promise<boolean> =>
    isWithin(id, home) && samples.isCopy(id.slice(home.length + 1), text);
  const all = await inventory.allPuzzleFiles();
  const files = (await inBatches(all, async (file) => ((await isSample(file.id, file.text)) ? [] : file))).flat();
  const byId = new Map(files.map((file) => [file.id, file]));
  const solutions = groupedBy(
    files.filter((file) => file.solves !== undefined && belongsTo(player, file)),
    ({ solves }) => solves,
  );

  function listed(id: string, summary: Summary | undefined, isBuiltIn: boolean): ListedPuzzle {
    const playerFiles = (solutions.get(id) ?? []).map((file) => ({ id: file.id, bySolver: isBySolver(file) }));
    return {
      id,
      title: summary?.title || stemOf(nameOf(id)),
      description: summary?.description ?? '',
      par: summary?.par ?? {},
      isPlayable: !!summary && summary.solves === undefined && (summary.expectsOutput || summary.hasErrors),
      playerFiles: isBuiltIn ? [...playerFiles, { id, bySolver: false }] : playerFiles,
    };
  }

  // Someone who opens the puzzle's file builds in it, and that counts too. In a pack, such tiles would be its author's.
  const campaign = await withPuzzles(await samples.campaign(), async (sample) => {
    const id = inFolder(home, sample);
    return { ...listed(id, await samples.summary(sample), !!byId.get(id)?.hasTiles), sample };
  });

  async function packList({ id, pack }: FoundPack): Promise<PuzzleList> {
    const group = await withPuzzles(pack, async (path) => {
      const target = resolveUri(id, path);
      return listed(target, await inventory.puzzleFile(target), false);
    });
    const puzzles = puzzlesIn(group);
    const hasRepeats = new Set(puzzles.map((puzzle) => puzzle.id)).size < puzzles.length;
    const hasErrors = pack.problems.some(isError) || hasRepeats || puzzles.some(({ isPlayable }) => !isPlayable);
    return { ...group, title: group.title || stemOf(nameOf(id)), id, kind: 'pack', hasErrors };
  }

  const lists: PuzzleList[] = [];
  for (const found of (await inventory.allPacks()).sort((a, b) => byName(a.id, b.id)))
    if (!(await isSample(found.id, found.pack.text))) lists.push(await packList(found));
  lists.push({ ...campaign, id: CAMPAIGN_PATH, kind: 'campaign', hasErrors: false });

  const taken = new Set(lists.flatMap(puzzlesIn).map(({ id }) => id));
  const loose = files
    .filter((file) => isPuzzleToPlay(file) && !taken.has(file.id))
    .sort((a, b) => byName(a.id, b.id))
    .map((file) => listed(file.id, file, file.hasTiles && belongsTo(player, file)));
  if (loose.length === 0) return lists;
  const heading = { title: 'Other puzzles', description: 'The puzzles in this workspace that are in no pack.' };
  return [...lists, { ...heading, puzzles: loose, groups: [], id: 'loose', kind: 'loose', hasErrors: false }];
}
