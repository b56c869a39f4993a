import * as vscode from 'vscode';
import { isSameUri, quoted, withoutIcons } from '../../../base';
import type { Collection, ListedPuzzle, Position } from '../../../features';
import { allowanceFor, stemOf } from '../../../model';
import { puzzlesIn } from '../../../text';
import { solutionsFolderOf } from '../share/solutions';
import { solutionStem, writeSolution } from '../share/write-solution';
import { tell } from '../workspace/file-command';
import { newestFirst, unusedFile } from '../workspace/folders';
import { askForFolder, homeFolder } from '../workspace/home';
import { showAsBoard } from '../workspace/switch-editor';
import type { Packs } from './packs';
import { copySample } from './samples';

/** Opening a folder restarts the extension, so the puzzle to open then is left under this key. */
const PENDING = 'campaign.pending';

/** Takes the player from one puzzle to the next. */
export class Guide {
  private readonly collection: Collection;
  private preparing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly packs: Packs,
    private readonly suggestedFolder: vscode.Uri | undefined,
  ) {
    this.collection = packs.collection;
  }

  /** Plays the campaign's puzzle of a name, such as `03-fork`. Asks which puzzle if `name` is none of them. */
  async playNamed(name: unknown): Promise<void> {
    const named = (await this.positions()).find(({ puzzle: { sample } }) => sample && stemOf(sample) === name);
    await this.play(named ?? (await this.choose()));
  }

  async playListed(listId: string, puzzleId: string, afresh = false): Promise<void> {
    await this.play(await this.positionIn(listId, puzzleId), afresh);
  }

  /** Starts a new solution to the puzzle of a file. Asks which puzzle if there is no such file. */
  async playAfresh(uri: vscode.Uri | undefined): Promise<void> {
    const position = uri && (await this.collection.positionOf(uri.toString()));
    if (position) return this.play(position, true);
    const file = uri && (await this.collection.inventory.puzzleFile(uri.toString()));
    const unlisted = file?.solves ?? (file?.expectsOutput ? file.id : undefined);
    if (!unlisted) return this.play(await this.choose(), true);
    await showAsBoard(await this.newSolution(unlisted, solutionsFolderOf(unlisted)));
  }

  /** Goes on in the list that holds a file's puzzle, else in the list last played, else in the first that is unfinished. */
  async playNext(uri: vscode.Uri | undefined): Promise<void> {
    const position = uri && (await this.collection.positionOf(uri.toString()));
    const all = await this.collection.lists();
    const lists = position ? [position.list] : [...all.filter(({ id }) => id === this.collection.favourite), ...all];
    for (const list of lists) {
      const puzzle = await this.collection.nextIn(list, position?.puzzle);
      if (puzzle) return this.play({ list, puzzle });
    }
    tell(`Every puzzle ${position ? `in ${quoted(position.list.title)} ` : ''}is solved.`);
  }

  /** Carries on after a folder was opened for a puzzle. */
  async resume(): Promise<void> {
    const pending = this.context.globalState.get<{ folder: string; name: string }>(PENDING);
    if (!pending || !isSameUri(pending.folder, homeFolder(this.context))) return;
    await this.context.globalState.update(PENDING, undefined);
    await vscode.commands.executeCommand('hexpuzzle.puzzles.focus');
    await this.playNamed(pending.name);
  }

  /** Opens the player's latest solution to a puzzle, or starts one. */
  private async play(position: Position | undefined, afresh = false): Promise<void> {
    if (!position) return;
    const home = homeFolder(this.context);
    if (!home) return this.playInNewFolder(position.puzzle);
    this.collection.favourite = position.list.id;
    // One at a time, or a double-click would start two solutions.
    const prepared = this.preparing.then(() => this.prepare(position, home, afresh));
    this.preparing = Promise.allSettled([prepared]);
    await showAsBoard(await prepared);
    this.packs.tracker.refresh().catch(console.error);
  }

  private async prepare({ list, puzzle }: Position, home: vscode.Uri, afresh: boolean): Promise<vscode.Uri> {
    if (puzzle.sample) await this.copyPuzzle(puzzle.sample, home);
    // A pack may list a puzzle outside the workspace, where a solution would never be found again.
    const isInside = !puzzle.sample && this.collection.inventory.isSearched(puzzle.id);
    const folder = solutionsFolderOf(puzzle.id, isInside ? undefined : home);
    // Not every file system reports its changes, and none does at once.
    for (const id of [folder.toString(), puzzle.id]) this.packs.noteChange(id);
    const files = afresh ? [] : ((await this.positionIn(list.id, puzzle.id))?.puzzle.playerFiles ?? []);
    const [latest] = await newestFirst(files.filter(({ bySolver }) => !bySolver).map(({ id }) => id));
    return latest ?? this.newSolution(puzzle.id, folder);
  }

  private async newSolution(puzzleId: string, folder: vscode.Uri): Promise<vscode.Uri> {
    const author = await this.packs.player.toSignWith();
    const uri = await unusedFile(folder, solutionStem(author));
    await writeSolution(uri, puzzleId, author, []);
    this.packs.noteChange(uri.toString());
    return uri;
  }

  private async positions(): Promise<Position[]> {
    return (await this.collection.lists()).flatMap((list) => puzzlesIn(list).map((puzzle) => ({ list, puzzle })));
  }

  private async positionIn(listId: string, puzzleId: string): Promise<Position | undefined> {
    return (await this.positions()).find(({ list, puzzle }) => list.id === listId && puzzle.id === puzzleId);
  }

  private async choose(): Promise<Position | undefined> {
    const playable = (await this.positions()).filter(({ puzzle }) => puzzle.isPlayable);
    const items = playable.flatMap((position, index): (vscode.QuickPickItem & { position?: Position })[] => {
      const { list, puzzle } = position;
      const { status } = this.collection.progressOn(puzzle);
      const description = status === 'new' || status === 'checking' ? '' : status;
      const item = { position, label: withoutIcons(puzzle.title), description, detail: withoutIcons(puzzle.description) };
      const heading = { label: withoutIcons(list.title), kind: vscode.QuickPickItemKind.Separator };
      return playable[index - 1]?.list === list ? [item] : [heading, item];
    });
    return (await vscode.window.showQuickPick(items, { title: 'Play a Puzzle', matchOnDetail: true }))?.position;
  }

  private async playInNewFolder({ sample }: ListedPuzzle): Promise<void> {
    if (!this.suggestedFolder || !sample) return tell('Open a folder or a repository to keep your solutions in.');
    const folder = await askForFolder(this.suggestedFolder);
    if (!folder) return;
    // Its `puzzles` folder is what activates the extension there.
    const { samples } = this.collection;
    await copySample(samples, samples.under('puzzles')[0] ?? sample, folder);
    await this.context.globalState.update(PENDING, { folder: folder.toString(), name: stemOf(sample) });
    await vscode.commands.executeCommand('vscode.openFolder', folder, { forceReuseWindow: true });
  }

  /** If the puzzle allows custom tiles, all sample parts come along. */
  private async copyPuzzle(sample: string, home: vscode.Uri): Promise<void> {
    const { samples } = this.collection;
    const limits = (await samples.withLinked(sample)).get(sample)?.limits;
    const parts = limits && allowanceFor(limits, 'custom') > 0 ? samples.under('parts') : [];
    for (const path of [sample, ...parts]) await copySample(samples, path, home);
  }
}
