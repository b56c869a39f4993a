import type { DebugProtocol } from '@vscode/debugprotocol';
import * as vscode from 'vscode';
import { DebugAdapter } from '../../debug/adapter';
import { whyNotRunnable, type DebugHost } from '../../debug/debuggee';
import { readFile } from '../../format/read/file';
import type { OpenBoards } from '../open-boards';

/** The protocol names a file on disk by its path, and any other by its URI. One letter and a colon is a drive. */
export const uriOf = (path: string): vscode.Uri =>
  /^[a-z][\w+.-]+:/i.test(path) ? vscode.Uri.parse(path) : vscode.Uri.file(path);

export const pathOf = (uri: vscode.Uri): string => (uri.scheme === 'file' ? uri.fsPath : uri.toString());

const documentOf = (id: string): Thenable<vscode.TextDocument | undefined> =>
  vscode.workspace.openTextDocument(vscode.Uri.parse(id)).then(undefined, () => undefined);

/** Debugs the session that the canvas shows, so that its buttons and the debug toolbar drive the same run. */
function hostOver(boards: OpenBoards, onOpen: (document: vscode.TextDocument) => void): DebugHost {
  return {
    staysInOneFile: true,
    idOf: (path) => uriOf(path).toString(),
    pathOf: (id) => pathOf(vscode.Uri.parse(id)),

    async read(id) {
      const document = await documentOf(id);
      return document && readFile(document.getText());
    },

    async open(id, onClose) {
      const uri = vscode.Uri.parse(id);
      const board = (await documentOf(id)) && (await boards.show(uri));
      if (!board) return `Cannot open ${pathOf(uri)}.`;
      const first = await board.settled();
      if (board.session.debugger) return 'This file is being debugged already.';
      const refusal = whyNotRunnable(first.loaded);
      if (refusal) return refusal;
      onOpen(board.document);
      const closing = boards.onDidClose((closed) => closed === board && onClose());
      const restrictTo = (files: ReadonlySet<string> | undefined): void => {
        board.breakpoints.restrictTo(files);
        board.session.tell();
      };
      return {
        session: board.session,
        get map() {
          return (board.state ?? first).map();
        },
        setBreakpoints: (breakpoints) => restrictTo(new Set(breakpoints.map(({ file }) => file))),
        close() {
          closing.dispose();
          restrictTo(undefined);
        },
      };
    },
  };
}

export function inlineAdapter(boards: OpenBoards): vscode.DebugAdapterInlineImplementation {
  const messages = new vscode.EventEmitter<vscode.DebugProtocolMessage>();
  let [sent, debugged]: [Promise<unknown>, vscode.TextDocument?] = [Promise.resolve()];
  // At a stop VS Code opens the board in whichever group showed the file last, where it would cover the text.
  async function send(message: DebugProtocol.ProtocolMessage): Promise<void> {
    const isStop = 'event' in message && message.event === 'stopped';
    if (isStop && debugged && vscode.window.visibleTextEditors.some(({ document }) => document === debugged))
      await boards.show(debugged.uri);
    messages.fire(message);
  }
  const host = hostOver(boards, (document) => (debugged = document));
  const adapter = new DebugAdapter(host, (message) => void (sent = sent.then(() => send(message)).catch(console.error)));
  return new vscode.DebugAdapterInlineImplementation({
    onDidSendMessage: messages.event,
    handleMessage: (message) => void adapter.receive(message as DebugProtocol.Request),
    dispose: () => void vscode.Disposable.from(adapter, messages).dispose(),
  });
}
