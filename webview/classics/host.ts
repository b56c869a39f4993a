import type { FromGamePage } from '../../src/classics';
import { api } from '../shared/host';

export const send = (message: FromGamePage): void => api.postMessage(message);

/** What survives a reload of the page or the window. */
interface SavedView {
  readonly game?: { readonly name: string; readonly text: string };
}

export const savedView: SavedView = api.getState() ?? {};

export function saveView(view: SavedView): void {
  api.setState(view);
}
