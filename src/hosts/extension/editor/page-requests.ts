import * as vscode from 'vscode';
import type { StartSolver } from '../../../features';
import { RunRequests, ScriptTrials, type BoardState, type ToHost, type ToView } from '../../../protocol';
import { balanceMessage } from '../assist/balance-timing';
import type { Hints } from '../assist/hints';
import { tidy } from '../assist/tidy';
import type { BoardDocument } from '../board/board-document';
import type { Packs } from '../campaign/packs';
import { PartRequests } from '../parts/part-requests';
import { showError } from '../workspace/file-command';
import { showAsText } from '../workspace/switch-editor';
import { askCycle } from './ask-cycle';
import { exportWaves } from './export-waves';
import { GifExport } from './gif-export';
import { goOn } from './go-on';
import { recordAsExpected } from './record-outputs';
import type { SavedLayout } from './saved-layout';
import { revealLine } from './text-selection';
import type { TileClipboard } from './tile-clipboard';

/** What all panels share. */
export interface EditorServices {
  readonly clipboard: TileClipboard;
  readonly hints: Hints;
  readonly samples: vscode.Uri;
  readonly layout: SavedLayout;
  readonly packs: Packs;
  readonly startSolver: StartSolver;
}

/** All messages but those about the page itself and its edits. */
type PageRequest = Exclude<ToHost, { kind: 'ready' | 'drawn' | 'focus' | 'layout' | 'draft' | 'edit' | 'workbench' }>;

/** Hands each request of a page to the feature that serves it. It runs in the board's queue, so it never waits for the player. */
export class PageRequests implements vscode.Disposable {
  private readonly run: RunRequests;
  readonly parts: PartRequests;
  private readonly trials: ScriptTrials;
  private readonly gif: GifExport;

  constructor(
    private readonly board: BoardDocument,
    private readonly services: EditorServices,
    private readonly send: (message: ToView) => void,
    runNumber: () => number,
  ) {
    this.run = new RunRequests(board.session, send, runNumber);
    this.parts = new PartRequests(board, services.samples, send);
    this.trials = new ScriptTrials(board.files.scripts, send);
    this.gif = new GifExport(board);
  }

  async handle(message: PageRequest, state: BoardState): Promise<void> {
    const { board } = this;
    const { uri } = board.document;
    const { clipboard, hints, packs, startSolver } = this.services;
    switch (message.kind) {
      case 'recordOutputs':
        return this.reply(await recordAsExpected(board, state));
      case 'tryScript':
        return this.trials.follow(state.loaded, message.script);
      case 'part':
        return this.parts.handle(message.request, state);
      case 'balance':
        return this.reply(await balanceMessage(state.loaded, message.cell));
      case 'hint':
        return this.replyLater(packs.refusalOf('hint', state.loaded).then(async (refusal) => refusal ?? hints.next(board)));
      case 'tidy':
        return this.replyLater(
          packs.refusalOf('tidy', state.loaded).then(async (refusal) => refusal ?? tidy(startSolver, board, message.cells)),
        );
      case 'showText':
        return this.replyLater(showAsText(uri, new vscode.Position(message.line, message.column)));
      case 'revealLine':
        return revealLine(board, message.cell);
      case 'copied':
        return this.replyLater(clipboard.copied(message.text, uri, message.write));
      case 'paste':
        return this.replyLater(clipboard.pasted(uri, message.text));
      case 'askCycle':
        return this.replyLater(askCycle(board, state.shown.puzzle.limits.cycles));
      case 'setBreakpoints':
        return board.breakpoints.set(state, board.session.marks.inside, message.cells, message.rules);
      case 'setWatch':
        return board.watches.set(message, message.on);
      case 'exportWaves':
        return this.replyLater(exportWaves(board.session, uri, message.format));
      case 'standing':
        return this.replyLater(this.services.packs.standingOf(uri).then((standing) => ({ ...message, standing })));
      case 'goOn':
        return this.replyLater(goOn(board.document, message.to));
      case 'film':
        return this.replyLater(this.gif.begin());
      case 'gif':
        return this.replyLater(this.gif.finish(message.bytes));
      default:
        return this.run.handle(message);
    }
  }

  /** A text is shown as a notice. */
  reply(answer: ToView | string | void): void {
    if (answer) this.send(typeof answer === 'string' ? { kind: 'notice', text: answer } : answer);
  }

  private replyLater(work: Promise<ToView | string | void>): void {
    work.then((answer) => this.reply(answer)).catch(showError);
  }

  dispose(): void {
    this.parts.dispose();
    this.trials.dispose();
    this.gif.dispose();
  }
}
