import * as vscode from 'vscode';
import { isWithin } from '../../../base';
import { isPuzzleOrPack } from '../../../model';
import { isSearchedFolder } from '../../../text';
import { entriesIn, isFolder } from './folders';

/** Reports the name of each entry of one folder that comes, goes or changes. Gives the function that stops it. */
export type WatchFolder = (path: string, onEntry: (name: string) => void) => () => void;

/** Lets a file be written to its end, and a folder be filled. */
const QUIET_MILLISECONDS = 50;

const isSearched = (uri: vscode.Uri): boolean => vscode.workspace.asRelativePath(uri, false).split('/').every(isSearchedFolder);

/**
 * VS Code reports a folder that comes or goes without its files. On Linux it also stays deaf for good to the folders that came
 * inside it, as by `mkdir -p`, a rename or `git checkout`. This finds the files, and watches those folders itself.
 */
export class FolderFollower implements vscode.Disposable {
  private readonly reported = new Map<string, vscode.Uri>();
  private readonly stops = new Map<string, () => void>();
  private readonly subscription: vscode.Disposable;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDisposed = false;

  constructor(
    private readonly onFile: (id: string) => void,
    private readonly onFolder: (id: string) => void,
    private readonly watchFolder?: WatchFolder,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher('**', false, true, false);
    const note = (uri: vscode.Uri): void => {
      if (!isPuzzleOrPack(uri.path)) this.note(uri);
    };
    this.subscription = vscode.Disposable.from(watcher, watcher.onDidCreate(note), watcher.onDidDelete(note));
  }

  private note(uri: vscode.Uri): void {
    this.reported.set(uri.toString(), uri);
    this.timer ??= setTimeout(() => this.followReported(), QUIET_MILLISECONDS);
  }

  private followReported(): void {
    const uris = [...this.reported.values()];
    this.reported.clear();
    this.timer = undefined;
    for (const uri of uris) this.follow(uri).catch(console.error);
  }

  private async follow(uri: vscode.Uri): Promise<void> {
    const id = uri.toString();
    if (isPuzzleOrPack(id)) return this.onFile(id);
    this.stopWithin(id);
    this.onFolder(id);
    if (isSearched(uri) && (await isFolder(uri))) await this.enter(uri);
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

  private stopWithin(folder: string): void {
    for (const [id, stop] of this.stops) {
      if (!isWithin(id, folder)) continue;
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
