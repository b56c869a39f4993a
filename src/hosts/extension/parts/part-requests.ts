import * as vscode from 'vscode';
import { isWithin, rebasedPath, resolveUri } from '../../../base';
import { extract, partView, type PartView } from '../../../features';
import { cellId, rebasedTile, type Cell, type Edit } from '../../../model';
import type { BoardState, PartRequest, ToView } from '../../../protocol';
import { editableOf, Library, planEdits, type Loaded } from '../../../text';
import type { BoardDocument } from '../board/board-document';
import { showError } from '../workspace/file-command';
import { askForFile, exists, puzzlesUnder, unusedFile, type NewFile } from '../workspace/folders';
import { showAsBoard } from '../workspace/switch-editor';
import { EMPTY_PART, partFolders, writePart, writePartText } from './part-files';

const MOST_PARTS = 200;
const QUIET_MILLISECONDS = 150;

/** Serves one board's requests about parts: listing, making, extracting and opening them. */
export class PartRequests implements vscode.Disposable {
  private readonly id: string;
  private readonly folders: readonly vscode.Uri[];
  private readonly subscription: vscode.Disposable;
  private libraries = new Map<string, Library>();
  /** The sample that is offered while the shelf has no crossing, and where it would go. */
  private spareCrossing: { readonly uri: vscode.Uri; readonly text: string } | undefined;
  private listing: Promise<void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly board: BoardDocument,
    private readonly samples: vscode.Uri,
    private readonly send: (message: ToView) => void,
  ) {
    this.id = board.document.uri.toString();
    this.folders = partFolders(board.document.uri);
    this.subscription = board.files.onDidChange((id) => {
      if (!this.listing || id === this.id || !this.folders.some((folder) => isWithin(id, folder.toString()))) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.relist(), QUIET_MILLISECONDS);
    });
  }

  /** Returns at once, since the board's queue must not wait while a name is typed. */
  handle(request: PartRequest, { loaded }: BoardState): void {
    if (request.kind === 'list') return this.relist();
    const folder = this.folders.at(-1);
    if (!folder) return this.tell('Save this file first: a part is found by its path from here.');
    if (request.kind === 'open') void this.open(loaded, request.cell);
    else if (request.kind === 'create') void this.create(folder);
    else void this.offerToExtract(loaded, request.cells, folder);
  }

  /** Writes the Crossing part if the edit is the first to use it. Gives the reason if it cannot. */
  async provideFor(edit: Edit): Promise<string | undefined> {
    const spare = this.spareCrossing;
    if (!spare || edit.kind !== 'rearrange' || !edit.changes.some(({ to }) => to?.properties.file === this.pathTo(spare.uri)))
      return undefined;
    const refusal = (await exists(spare.uri)) ? undefined : await writePartText(spare.uri, spare.text);
    if (!refusal) this.relist();
    return refusal;
  }

  private async offerCrossing(): Promise<PartView | undefined> {
    const folder = this.folders.at(-1);
    if (!folder) return undefined;
    const sample = vscode.Uri.joinPath(this.samples, 'parts', 'crossing.hexpuzzle');
    const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(sample));
    const uri = await unusedFile(folder, 'crossing');
    this.spareCrossing = { uri, text };
    return partView(this.pathTo(uri), await new Library(this.board.files).loadAtOnce(uri.toString(), text));
  }

  private relist(): void {
    this.listing = Promise.resolve(this.listing)
      .then(async () => {
        const parts = await this.list();
        const hasCrossing = parts.some(({ crossing, fault }) => crossing && !fault);
        this.send({ kind: 'parts', parts, spareCrossing: hasCrossing ? undefined : await this.offerCrossing() });
      })
      .catch(showError);
  }

  private async list(): Promise<PartView[]> {
    const { files } = this.board;
    const found = (await Promise.all(this.folders.map(puzzlesUnder))).flat().map(String);
    const ids = [...new Set(found)].filter((id) => id !== this.id).slice(0, MOST_PARTS);
    this.libraries = new Map(ids.map((id) => [id, this.libraries.get(id) ?? new Library(files)]));
    const parts = [];
    for (const [id, library] of this.libraries) {
      const content = await files.read(id);
      const loaded = 'text' in content ? await library.loadAtOnce(id, content.text) : undefined;
      // A part that holds this board cannot also stand on it.
      if (loaded && !loaded.linked.has(this.id)) parts.push(partView(this.pathTo(vscode.Uri.parse(id)), loaded));
    }
    return parts;
  }

  private async open({ puzzle, file }: Loaded, cell: Cell): Promise<void> {
    const tile = puzzle.board.grid.get(cellId(cell));
    const path = tile?.properties.file;
    if (!path) return this.tell(tile?.type === 'custom' ? 'This custom tile has no file yet.' : 'Only a custom tile has a part.');
    const holder = tile.fixed && file.puzzlePath ? resolveUri(this.id, file.puzzlePath) : this.id;
    const uri = vscode.Uri.parse(resolveUri(holder, path));
    if (await exists(uri)) await showAsBoard(uri);
    else this.tell("This custom tile's file does not exist.");
  }

  private async create(folder: vscode.Uri): Promise<void> {
    const part = await askForFile(folder, 'part', 'New Part', 'A name for the part.');
    if (!part) return;
    const refusal = await writePart(part, EMPTY_PART);
    if (refusal) return this.tell(refusal);
    this.relist();
    await showAsBoard(part.uri);
  }

  private async offerToExtract(loaded: Loaded, cells: readonly Cell[], folder: vscode.Uri): Promise<void> {
    const trial = extract(editableOf(loaded), cells, '');
    if ('refusal' in trial) return this.tell(trial.refusal);
    const part = await askForFile(folder, 'part', 'Extract to Custom Tile', `${trial.report} Give the part a name.`);
    if (part) this.board.enqueue(() => this.extractTo(part, loaded, cells));
  }

  private async extractTo(part: NewFile, loaded: Loaded, cells: readonly Cell[]): Promise<void> {
    const extraction = extract(editableOf(loaded), cells, this.pathTo(part.uri));
    if ('refusal' in extraction) return this.tell(extraction.refusal);
    const tiles = extraction.part.map((tile) => rebasedTile(tile, this.id, part.uri.toString()));
    const unwritten = await writePart(part, tiles);
    if (unwritten) return this.tell(unwritten);

    const refusal = await this.board.edit(({ file }) =>
      file.text === loaded.file.text ? planEdits(file, extraction.changes) : { refusal: 'The board has changed. Extract again.' },
    );
    if (refusal) await vscode.workspace.fs.delete(part.uri);
    else this.send({ kind: 'select', cell: extraction.home });
    this.tell(refusal ?? extraction.report);
    this.relist();
  }

  private pathTo(part: vscode.Uri): string {
    return rebasedPath(part.path.replace(/^.*\//, ''), part.toString(), this.id);
  }

  private tell(text: string): void {
    this.send({ kind: 'notice', text });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscription.dispose();
  }
}
