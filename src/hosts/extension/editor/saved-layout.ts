import * as vscode from 'vscode';
import type { PaneLayout } from '../../../protocol';

const KEY = 'paneLayout';

/** The arrangement of the panes, which all boards in all windows share. */
export class SavedLayout {
  private readonly changes = new vscode.EventEmitter<object>();
  /** Tells who made the change. */
  readonly onDidChange = this.changes.event;

  constructor(private readonly storage: vscode.Memento) {}

  get current(): PaneLayout | undefined {
    return this.storage.get<PaneLayout>(KEY);
  }

  save(layout: PaneLayout, sender: object): void {
    void this.storage.update(KEY, layout);
    this.changes.fire(sender);
  }
}
