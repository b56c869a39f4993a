import * as vscode from 'vscode';
import { inBatches, isWithinAny } from '../../../base';
import { FOLDERS, isPuzzleOrPack } from '../../../model';
import { isSearchedFolder } from '../../../text';
import { entriesIn } from './folders';

/** Reports the name of each entry of one folder that comes, goes or changes. Gives the function that stops it. */
export type WatchFolder = (path: string, onEntry: (name: string) => void) => () => void;

/** Lets a file be written to its end, and a folder be filled. */
const QUIET_MILLISECONDS = 50;

/** A symbolic link may lead to a whole disk. As in the Puzzles view, only the usual folders at the top may be links. */
async function isFolderToEnter(uri: vscode.Uri): Promise<boolean> {
  const path = vscode.workspace.asRelativePath(uri, false);
  if (!path.split('/').every(isSearchedFolder)) return false;
  const stats = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
  if (!stats || !(stats.type & vscode.FileType.Directory)) return false;
  return !(stats.type & vscode.FileType.SymbolicLink) || FOLDERS.includes(path);
}

/**
 * VS Code reports a folder that comes or goes without its files. On Linux it also stays deaf for good to the folders that came
 * inside it, as by `mkdir -p`, a rename or `git checkout`. This finds the files, and watches those folders itself.
 */
export class FolderFollower implements vscode.Disposable {
  private readonly reported = new Set<string>();
  private readonly stops = new Map<string, () => void>();
  private readonly subscription: vscode.Disposable;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDisposed = false;

  constructor(
    private readonly onFile: (id: string) => void,
    /** Told of all else that has come or gone, since what has gone may have been a folder. */
    private readonly onOthers: (ids: ReadonlySet<string>) => void,
    private readonly watchFolder?: WatchFolder,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher('**', false, true, false);
    const note = (uri: vscode.Uri): void => {
      if (!isPuzzleOrPack(uri.path)) this.note(uri);
    };
    this.subscription = vscode.Disposable.from(watcher, watcher.onDidCreate(note), watcher.onDidDelete(note));
  }

  private note(uri: vscode.Uri): void {
    this.reported.add(uri.toString());
    this.timer ??= setTimeout(() => void this.followReported().catch(console.error), QUIET_MILLISECONDS);
  }

  /** All together, since a build may report thousands of files, and each would be compared with every folder. */
  private async followReported(): Promise<void> {
    const reported = [...this.reported];
    this.reported.clear();
    this.timer = undefined;
    const others = new Set(reported.filter((id) => !isPuzzleOrPack(id)));
    this.stopWithin(others);
    this.onOthers(others);
    for (const id of reported.filter(isPuzzleOrPack)) this.onFile(id);
    await inBatches([...others], async (id) => {
      const uri = vscode.Uri.parse(id);
      if (await isFolderToEnter(uri)) await this.enter(uri);
    });
  }

  /** Watches before it lists, so that no file falls between the two. */
  private async enter(folder: vscode.Uri): Promise<void> {
    const id = folder.toString();
    if (this.isDisposed || this.stops.has(id)) return;
    const entry = (name: string): vscode.Uri => vscode.Uri.joinPath(folder, name);
    const stop = folder.scheme === 'file' && this.watchFolder?.(folder.fsPath, (name) => this.note(entry(name)));
    if (stop) this.stops.set(id, stop);
    for (const { name, isFolder: isInner } of await entriesIn(id)) {
      if (isInner && isSearchedFolder(name)) await this.enter(entry(name));
      else if (!isInner && isPuzzleOrPack(name)) this.onFile(entry(name).toString());
    }
  }

  private stopWithin(folders: ReadonlySet<string>): void {
    for (const [id, stop] of this.stops) {
      if (!isWithinAny(id, folders)) continue;
      stop();
      this.stops.delete(id);
    }
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
    this.subscription.dispose();
    for (const stop of this.stops.values()) stop();
  }
}
