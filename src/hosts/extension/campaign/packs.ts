import { dequal } from 'dequal';
import * as vscode from 'vscode';
import { capitalised, quoted, withoutEndSlash } from '../../../base';
import { Collection, type KeptOutcomes, type Standing, type Surroundings } from '../../../features';
import { ASSISTS, isPuzzleName, isPuzzleOrPack, type Assist } from '../../../model';
import type { Loaded } from '../../../text';
import type { Platform } from '../platform';
import { homeFolder } from '../workspace/home';
import { targetOf } from '../workspace/switch-editor';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { PlayerName } from './player-name';
import { shippedSamples } from './samples';
import { Tracker } from './tracker';

const KEPT = 'progress.outcomes';

/** Another version may judge the same texts otherwise. */
interface Kept {
  readonly version: string;
  readonly outcomes: KeptOutcomes;
}

/** The workspace's packs and the player's progress, as the rest of the extension sees them. */
export class Packs implements vscode.Disposable {
  readonly player: PlayerName;
  readonly collection: Collection;
  readonly tracker: Tracker;
  private readonly banChanges = new vscode.EventEmitter<void>();
  /** Fires when what is forbidden may have changed. */
  readonly onDidChangeBans = this.banChanges.event;
  private readonly subscriptions: vscode.Disposable;

  constructor(context: vscode.ExtensionContext, files: WorkspaceFiles, platform: Platform) {
    const { version } = context.extension.packageJSON as { version: string };
    const kept = context.workspaceState.get<Kept>(KEPT);
    this.player = new PlayerName(context, platform, () => homeFolder(context));
    const surroundings = (): Surroundings => {
      const home = homeFolder(context)?.toString();
      return { home: home && withoutEndSlash(home), player: this.player.current };
    };
    this.collection = new Collection(
      files,
      shippedSamples(context),
      surroundings,
      kept?.version === version ? kept.outcomes : {},
    );
    this.tracker = new Tracker(this.collection);
    const keep = (): void => {
      const latest: Kept = { version, outcomes: this.collection.outcomes.outcomesToKeep() };
      if (!dequal(latest, context.workspaceState.get(KEPT))) void context.workspaceState.update(KEPT, latest);
    };
    const shareBans = (): void => void this.shareBans().catch(console.error);
    this.subscriptions = vscode.Disposable.from(
      this.player,
      this.tracker,
      this.banChanges,
      files.onDidChange((id) => isPuzzleOrPack(id) && this.noteChange(id)),
      // Not every file system reports its changes.
      vscode.workspace.onDidOpenTextDocument(({ uri }) => isPuzzleOrPack(uri.path) && this.noteChange(uri.toString())),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.readAnew()),
      this.player.onDidChange(() => this.tracker.noteChange()),
      this.tracker.onDidSettle(keep),
      this.onDidChangeBans(shareBans),
      vscode.window.tabGroups.onDidChangeTabs(shareBans),
      vscode.window.tabGroups.onDidChangeTabGroups(shareBans),
    );
    this.readAnew();
  }

  readAnew(): void {
    this.collection.lookIn((vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.toString()));
    this.tracker.noteChange();
    this.banChanges.fire();
  }

  /** Of a file or a whole folder. */
  noteChange(id: string): void {
    if (!this.collection.noteChange(id)) return;
    this.tracker.noteChange();
    if (!isPuzzleName(id)) this.banChanges.fire();
  }

  standingOf(uri: vscode.Uri): Promise<Standing> {
    return this.collection.standingOf(uri.toString());
  }

  /** For the puzzle that a file is, or solves. */
  async forbiddenFor(id: string): Promise<Assist[]> {
    return (await this.collection.bansOn(id)).map(({ assist }) => assist);
  }

  /** What to tell the player, if a pack forbids this help. */
  async refusalOf(assist: Assist, { rules }: Loaded): Promise<string | undefined> {
    const ban = (await this.collection.bansOn(rules.id)).find((known) => known.assist === assist);
    const name = capitalised(assist);
    return ban && `The pack ${quoted(ban.packTitle)} turns ${name} off for this puzzle.`;
  }

  /** Hides the commands that the file in the active tab may not use. */
  private async shareBans(): Promise<void> {
    const id = targetOf(undefined)?.toString();
    if (!id || !isPuzzleName(id)) return;
    const forbidden = await this.forbiddenFor(id);
    if (id !== targetOf(undefined)?.toString()) return;
    for (const assist of ASSISTS)
      void vscode.commands.executeCommand('setContext', `hexpuzzle.forbids.${assist}`, forbidden.includes(assist));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
