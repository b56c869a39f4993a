import * as vscode from 'vscode';
import { inWorkTree, isSameUri, isWithinAny, resolveUri } from '../../../base';
import { isPuzzleOrPack, SIZE_LIMITS } from '../../../model';
import {
  decodeUtf8,
  Library,
  NOT_A_FILE,
  NOT_FOUND,
  TOO_LARGE,
  withEncodingChecked,
  type FileContent,
  type Files,
  type Loaded,
  type Scripts,
} from '../../../text';
import { FolderFollower, type WatchFolder } from './folder-follower';
import { entriesIn } from './folders';

/** The text of a document that has no file behind it, such as an untitled one. */
const textOfDocument = (id: string): string | undefined =>
  vscode.workspace.textDocuments.find(({ uri }) => uri.scheme !== 'file' && isSameUri(uri, id))?.getText();

/** Linked files as the player sees them: an open document's unsaved text, else what its file system holds. */
export class WorkspaceFiles implements Files, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<string>();
  /** Fires with the id of a file that may now read differently. */
  readonly onDidChange = this.changes.event;
  readonly resolve = resolveUri;
  readonly list = entriesIn;

  private readonly asked = new Set<string>();
  private readonly watchedFolders = new Set<string>();
  private readonly disposables: vscode.Disposable[];

  constructor(
    readonly scripts: Scripts,
    private readonly readFromDisk?: (path: string) => Promise<FileContent>,
    watchFolder?: WatchFolder,
  ) {
    const tell = ({ uri }: vscode.TextDocument): void => this.changes.fire(uri.toString());
    this.disposables = [
      this.changes,
      // A document becomes dirty only after its first change has been told, and until then `read` gives the saved text.
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 || document.isDirty) tell(document);
      }),
      vscode.workspace.onDidCloseTextDocument(tell),
      new FolderFollower(
        (id) => this.changes.fire(id),
        (ids) => this.tellOfFilesIn(ids),
        watchFolder,
      ),
    ];
    this.watch('**');
  }

  async read(id: string): Promise<FileContent> {
    const uri = vscode.Uri.parse(id);
    if (uri.scheme === 'untitled')
      return { code: 'missing-file', reason: 'this file must be saved before a relative path means anything' };
    this.asked.add(id);
    if (uri.scheme !== 'git') this.watchFolderOf(uri);
    // A clean document may outlive its file, or lag behind it.
    const unsaved = vscode.workspace.textDocuments.find((document) => document.isDirty && isSameUri(document.uri, id));
    return unsaved ? withEncodingChecked(unsaved.getText(), () => this.readSaved(uri)) : this.readSaved(uri);
  }

  /** Loads a file with its unsaved changes. A `git:` id gives nothing if that commit did not have the file. */
  async load(id: string, library = new Library(this), onWait?: () => void): Promise<Loaded | undefined> {
    const uri = vscode.Uri.parse(id);
    const content = uri.scheme === 'git' ? await this.readAsItIs(uri) : await this.read(id);
    const text = 'text' in content ? content.text : uri.scheme === 'git' ? undefined : textOfDocument(id);
    return text === undefined ? undefined : library.load(id, text, onWait);
  }

  private async readSaved(uri: vscode.Uri): Promise<FileContent> {
    if (uri.scheme === 'file' && this.readFromDisk) return this.readFromDisk(uri.fsPath);
    const content = await this.readAsItIs(uri);
    // A solution may be committed before its puzzle is.
    return content === NOT_FOUND && uri.scheme === 'git' ? this.read(inWorkTree(uri.toString())) : content;
  }

  async readAsItIs(uri: vscode.Uri): Promise<FileContent> {
    try {
      const { type, size } = await vscode.workspace.fs.stat(uri);
      if (type !== vscode.FileType.File) return NOT_A_FILE;
      return size > SIZE_LIMITS.fileBytes ? TOO_LARGE : decodeUtf8(await vscode.workspace.fs.readFile(uri));
    } catch {
      return NOT_FOUND;
    }
  }

  private watchFolderOf(uri: vscode.Uri): void {
    const folder = vscode.Uri.joinPath(uri, '..');
    if (vscode.workspace.getWorkspaceFolder(uri) || this.watchedFolders.has(folder.toString())) return;
    this.watchedFolders.add(folder.toString());
    this.watch(new vscode.RelativePattern(folder, '*'));
  }

  private watch(pattern: vscode.GlobPattern): void {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    // A pattern would miss an extension in capitals.
    const tell = (uri: vscode.Uri): void => {
      if (isPuzzleOrPack(uri.path)) this.changes.fire(uri.toString());
    };
    this.disposables.push(watcher, watcher.onDidCreate(tell), watcher.onDidChange(tell), watcher.onDidDelete(tell));
  }

  private tellOfFilesIn(folders: ReadonlySet<string>): void {
    for (const id of [...this.asked]) if (isWithinAny(id, folders)) this.changes.fire(id);
  }

  dispose(): void {
    vscode.Disposable.from(...this.disposables).dispose();
  }
}
