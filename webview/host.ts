import type { Cell } from '../src/board/hex';
import type { ToHost } from '../src/protocol/to-host';
import type { ToView } from '../src/protocol/to-view';
import type { Camera } from './board/camera';

/** What survives while the tab is hidden and its page destroyed. */
interface SavedView {
  readonly camera?: Camera;
  readonly cursor?: Cell;
}

const api = acquireVsCodeApi<SavedView>();

export const send = (message: ToHost): void => api.postMessage(message);

export function receive(handle: (message: ToView) => void): void {
  window.addEventListener('message', (event: MessageEvent<ToView>) => handle(event.data));
}

export const savedView: SavedView = api.getState() ?? {};

export const saveView = (view: SavedView): void => void api.setState(view);
