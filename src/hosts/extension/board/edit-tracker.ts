import * as vscode from 'vscode';
import { TileTracker, type Gesture } from '../../../features';
import type { BoardState } from '../../../protocol';
import type { TextEdit } from '../../../text';

/** A gesture on one board also concerns the boards that use its file as a part or a puzzle. */
const gestures = new vscode.EventEmitter<{ readonly fileId: string; readonly gesture: Gesture }>();

/** Tells a board's tile tracker of the edits that VS Code and the boards make. */
export class EditTracker implements vscode.Disposable {
  readonly tiles = new TileTracker();
  /** The edits that the tracker has yet to see, each with the version of the document that it led to. */
  private edits: (TextEdit & { readonly version: number })[] = [];
  private readonly subscription: vscode.Disposable;

  constructor(private readonly document: vscode.TextDocument) {
    this.subscription = vscode.Disposable.from(
      gestures.event(({ fileId, gesture }) => this.tiles.expect(fileId, gesture)),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document !== document) return;
        for (const { rangeOffset: start, rangeLength, text } of event.contentChanges)
          this.edits.push({ start, end: start + rangeLength, text, version: document.version });
      }),
    );
  }

  /** Call before the gesture is applied to the document. */
  announce(gesture: Gesture): void {
    gestures.fire({ fileId: this.document.uri.toString(), gesture });
  }

  /** `version` is that of the document when its text was taken. */
  update({ loaded, shown, map }: BoardState, version: number): void {
    if (loaded !== shown) return;
    const seen = this.edits.filter((edit) => edit.version <= version);
    this.edits = this.edits.slice(seen.length);
    this.tiles.update(shown, map, seen);
  }

  dispose(): void {
    this.subscription.dispose();
  }
}
