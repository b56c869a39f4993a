import type { Cell, Edit } from '../../../../src/model';
import type { SentToHost } from '../../../../src/protocol';
import type { Viewpoint } from '../../../shared/camera';

/** What survives a reload of the page or the window. */
export interface SavedView {
  readonly camera?: Viewpoint;
  readonly cursor?: Cell;
  readonly showsTiming?: boolean;
  readonly authoring?: boolean;
  readonly draft?: Edit;
}

/** All that the editor needs from outside. */
export interface EditorHost {
  readonly isMac: boolean;
  /** As it was when the page was loaded. */
  readonly savedView: SavedView;
  saveView(view: SavedView): void;
  send(message: SentToHost): void;
  focusBoard(): void;
}
