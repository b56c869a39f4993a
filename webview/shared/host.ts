import type { Cell, Edit } from '../../src/model';
import type { FromReview, SentToHost, ToReview, ToView } from '../../src/protocol';
import type { Point } from '../../src/scene';

/** What survives a reload of the page or the window. */
interface SavedView {
  readonly camera?: Point & { readonly zoom: number };
  readonly cursor?: Cell;
  readonly showsTiming?: boolean;
  readonly authoring?: boolean;
  readonly draft?: Edit;
  /** A classic puzzle, as a saved game. */
  readonly game?: { readonly name: string; readonly text: string };
}

/** A page can acquire it only once. */
export const api = acquireVsCodeApi<SavedView>();

export const send = (message: SentToHost | FromReview): void => api.postMessage(message);

export function receive<Message extends ToView | ToReview>(handle: (message: Message) => void): void {
  window.addEventListener('message', (event: MessageEvent<Message>) => handle(event.data));
}

export const savedView: SavedView = api.getState() ?? {};

export const saveView = (view: SavedView): void => void api.setState(view);
