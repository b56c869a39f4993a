import { render } from 'preact';
import type { ToView } from '../../src/protocol';
import { api, receive, send } from '../shared/host';
import { IS_MAC } from '../shared/platform';
import { Editor } from './model/editor';
import { Glide } from './view/canvas/glide';
import { afterFrame } from './view/common/after-frame';
import { EditorContext } from './view/common/editor-context';
import { focusBoard } from './view/common/focus';
import { Page } from './view/page';
import { followPageWidth, listenToClipboard, listenToKeys } from './view/page-events';
import { returnFocusToBoard } from './view/return-focus';

const editor = new Editor({
  isMac: IS_MAC,
  savedView: api.getState() ?? {},
  saveView: (view) => api.setState(view),
  send,
  focusBoard,
});
const glide = new Glide(editor);

receive((message: ToView) => {
  if (message.kind === 'update') {
    glide.into(message.frame);
    if (message.frame.playing) requestAnimationFrame(() => send({ kind: 'drawn' }));
  }
  editor.receive(message);
});
listenToKeys(editor);
listenToClipboard(editor);
followPageWidth(editor);
returnFocusToBoard();
render(
  <EditorContext.Provider value={editor}>
    <Page glide={glide} />
  </EditorContext.Provider>,
  document.getElementById('root') ?? document.body,
);
// A new page is sent its board unasked, which VS Code hands over on `load`. One that has been reloaded must ask.
window.addEventListener('load', () =>
  afterFrame(() => {
    if (!editor.board.view.value) send({ kind: 'ready' });
  }),
);
