import type { DebugProtocol } from '@vscode/debugprotocol';
import * as vscode from 'vscode';
import { DebugAdapter, whyNotRunnable, type DebugHost } from '../../../features';
import { readFile } from '../../../text';
import type { OpenBoards } from '../board/open-boards';
import { groupShowingText, showBesideText } from './beside-text';

/** The protocol names a file on disk by its path, and any other by its URI. One letter and a colon is a drive. */
export const uriOf = (path: string): vscode.Uri =>
  /^[a-z][\w+.-]+:/i.test(path) ? vscode.Uri.parse(path) : vscode.Uri.file(path);

export const pathOf = (uri: vscode.Uri): string => (uri.scheme === 'file' ? uri.fsPath : uri.toString());

const documentOf = (id: string): Thenable<vscode.TextDocument | undefined> =>
  vscode.workspace.openTextDocument(vscode.Uri.parse(id)).then(undefined, () => undefined);

/** Debugs the session that the canvas shows, so that its buttons and the debug toolbar drive the same run. */
function hostOver(boards: OpenBoards, onOpen: (uri: vscode.Uri) => void): DebugHost {
  return {
    showsBoard: true,
    idOf: (path) => uriOf(path).toString(),
    pathOf: (id) => pathOf(vscode.Uri.parse(id)),

    async read(id) {
      const document = await documentOf(id);
      return document && readFile(document.getText());
    },

    async open(id, onClose) {
      const uri = vscode.Uri.parse(id);
      const board = (await documentOf(id)) && (await showBesideText(boards, uri));
      if (!board) return `Cannot open ${pathOf(uri)}.`;
      const first = await board.settled();
      if (board.session.debugger) return 'This file is being debugged already.';
      const refusal = whyNotRunnable(first.loaded);
      if (refusal) return refusal;
      onOpen(uri);
      const closing = boards.onDidClose((closed) => closed === board && onClose());
      return {
        session: board.session,
        anchors: board.tracker.tiles,
        get map() {
          return (board.state ?? first).map();
        },
        setBreakpoints(breakpoints) {
          board.breakpoints.restrictTo(new Set(breakpoints.map(({ file }) => file)));
          board.session.tell();
        },
        setWatches(names) {
          board.watches.restrictTo(new Set(names));
          return names.map((name) => !!board.watches.named(name));
        },
        close() {
          closing.dispose();
          board.breakpoints.restrictTo(undefined);
          board.watches.restrictTo(undefined);
          board.session.tell();
        },
      };
    },
  };
}

function opensEditor(message: DebugProtocol.ProtocolMessage): boolean {
  const { event, body } = message as Partial<DebugProtocol.StoppedEvent>;
  return event === 'stopped' && !body?.preserveFocusHint;
}

export function inlineAdapter(boards: OpenBoards): vscode.DebugAdapterInlineImplementation {
  const messages = new vscode.EventEmitter<vscode.DebugProtocolMessage>();
  let sent: Promise<unknown> = Promise.resolve();
  let debugged: vscode.Uri | undefined;
  // At a stop VS Code opens the board in the group that showed the file last. That must not be the text's group.
  async function send(message: DebugProtocol.ProtocolMessage): Promise<void> {
    if (debugged && opensEditor(message) && groupShowingText(debugged)) await showBesideText(boards, debugged);
    messages.fire(message);
  }
  const host = hostOver(boards, (uri) => {
    debugged = uri;
  });
  const adapter = new DebugAdapter(host, (message) => {
    sent = sent.then(() => send(message)).catch(console.error);
  });
  return new vscode.DebugAdapterInlineImplementation({
    onDidSendMessage: messages.event,
    handleMessage: (message) => void adapter.receive(message as DebugProtocol.Request),
    dispose: () => void vscode.Disposable.from(adapter, messages).dispose(),
  });
}
