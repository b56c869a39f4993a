import { inWorkTree, resolveUri } from '../../base';
import { stemOf, type Assist, type Score } from '../../model';
import { puzzlesIn, type Files } from '../../text';
import { bestOf } from '../share/scores';
import { Inventory } from './inventory';
import { listPuzzles, type ListedPuzzle, type PuzzleList, type Surroundings } from './lists';
import { Outcomes, type KeptOutcomes } from './outcomes';
import { belongsTo, isBySolver } from './player';
import { awaitsSolution, progressOf, scoresIn, type PuzzleProgress } from './progress';
import type { Samples } from './samples';

/** A puzzle in one of the lists that hold it. */
export interface Position {
  readonly list: PuzzleList;
  readonly puzzle: ListedPuzzle;
}

/** What a win on a board is measured against, and where it leads. */
export interface Standing {
  /** The title of the next unsolved puzzle in the same list. */
  readonly next: string | undefined;
  /** The scores of the player's other solutions, but not the solver's. */
  readonly designs: readonly Score[];
  /** The least of each score in those, and in this file's earlier texts. */
  readonly earlierBest: Score | undefined;
  /** The best known scores of a campaign puzzle, fewest tiles first. */
  readonly front: readonly Score[];
  /** `other` is another player, or the maker of a sample. */
  readonly maker: 'player' | 'solver' | 'other';
}

export interface Ban {
  readonly assist: Assist;
  readonly packTitle: string;
}

/** All the puzzles that a player has, and their progress, which is worked out from their files. */
export class Collection {
  readonly inventory: Inventory;
  readonly outcomes: Outcomes;
  /** The id of the list that the player last started a puzzle from. It decides for a puzzle that is in several. */
  favourite: string | undefined;

  constructor(
    files: Files,
    readonly samples: Samples,
    private readonly surroundings: () => Surroundings,
    kept: KeptOutcomes = {},
  ) {
    this.inventory = new Inventory(files);
    this.outcomes = new Outcomes(files, samples, kept);
  }

  /** Reads everything anew. */
  lookIn(folders: readonly string[]): void {
    this.inventory.lookIn(folders);
    this.outcomes.noteChange();
  }

  /** Of a file or a whole folder. False if that can make no difference. */
  noteChange(id: string): boolean {
    return [this.inventory.noteChange(id), this.outcomes.noteChange(id)].includes(true);
  }

  /** Runs no script and no test. */
  lists(): Promise<PuzzleList[]> {
    return listPuzzles(this.inventory, this.samples, this.surroundings());
  }

  /** As far as it is known. */
  progressOn(puzzle: ListedPuzzle): PuzzleProgress {
    const files = puzzle.playerFiles.map((file) => ({ ...file, outcome: this.outcomes.outcomeOf(puzzle, file.id) }));
    return progressOf(puzzle, files);
  }

  async settledProgressOn(puzzle: ListedPuzzle): Promise<PuzzleProgress> {
    for (const { id } of puzzle.playerFiles) await this.outcomes.settle(puzzle, id);
    return this.progressOn(puzzle);
  }

  /** Of the puzzle that a file is, or solves. */
  async positionOf(id: string): Promise<Position | undefined> {
    const wanted = await this.puzzleIdOf(id);
    const positions = (await this.lists()).flatMap((list) =>
      puzzlesIn(list).flatMap((puzzle) => (puzzle.id === wanted ? { list, puzzle } : [])),
    );
    return positions.find(({ list }) => list.id === this.favourite) ?? positions[0];
  }

  /** The first unsolved puzzle after one, going round to the start. */
  async nextIn(list: PuzzleList, after?: ListedPuzzle): Promise<ListedPuzzle | undefined> {
    const puzzles = puzzlesIn(list);
    const start = puzzles.findIndex(({ id }) => id === after?.id) + 1;
    for (const puzzle of [...puzzles.slice(start), ...puzzles.slice(0, start)])
      if (awaitsSolution(await this.settledProgressOn(puzzle))) return puzzle;
    return undefined;
  }

  async standingOf(id: string): Promise<Standing> {
    const file = (await this.inventory.puzzleFile(id)) ?? { id, solves: undefined };
    const position = await this.positionOf(id);
    const isCounted = position && file.solves && this.inventory.isSearched(id);
    const isOwn = isCounted
      ? position.puzzle.playerFiles.some((own) => own.id === id)
      : !file.solves || belongsTo(this.surroundings().player, file);
    const ownMaker = isOwn ? 'player' : 'other';
    const maker = isBySolver(file) ? 'solver' : ownMaker;
    if (!position) return { next: undefined, designs: [], earlierBest: undefined, front: [], maker };

    const { list, puzzle } = position;
    const others = (await this.settledProgressOn(puzzle)).files.filter((other) => other.id !== id && !other.bySolver);
    const designs = scoresIn(others);
    const former = maker === 'player' ? this.outcomes.formerScoresOf(puzzle, id) : [];
    const next = await this.nextIn(list, puzzle);
    return {
      next: next === puzzle ? undefined : next?.title,
      designs,
      earlierBest: bestOf([...designs, ...former]) ?? undefined,
      front: (puzzle.sample && this.samples.index.fronts[stemOf(puzzle.sample)]) || [],
      maker,
    };
  }

  /** What any pack forbids for the puzzle that a file is, or solves. */
  async bansOn(id: string): Promise<Ban[]> {
    const strict = (await this.inventory.allPacks()).filter(({ pack }) => pack.forbids.length > 0);
    if (strict.length === 0) return [];
    const wanted = await this.puzzleIdOf(inWorkTree(id));
    return strict
      .filter((found) => puzzlesIn(found.pack).some(({ path }) => resolveUri(found.id, path) === wanted))
      .flatMap(({ pack }) => pack.forbids.map((assist) => ({ assist, packTitle: pack.title })));
  }

  private async puzzleIdOf(id: string): Promise<string> {
    return (await this.inventory.puzzleFile(id))?.solves ?? id;
  }
}
