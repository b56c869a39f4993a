import * as vscode from 'vscode';
import { isFromReview, type FromReview, type ToReview } from '../../../protocol';
import { loadPage } from '../page';

/** Lets a burst of edits, or a checkout, end first. */
const QUIET_MILLISECONDS = 100;

export interface Subject {
  readonly title: string;
  readonly column: vscode.ViewColumn;
  /** Shows the content, perhaps in stages. Once `outdated`, it may give up. */
  produce(show: (content: ToReview) => void, outdated: () => boolean): Promise<void>;
  /** Calls `refresh` whenever the content may have changed. */
  watch(refresh: () => void): vscode.Disposable;
  handle(message: FromReview): unknown;
}

/** Pages that follow the files which they show. There is one for each subject at most. */
export class ReviewPanels {
  private readonly open = new Map<string, vscode.WebviewPanel>();

  constructor(private readonly extensionUri: vscode.Uri) {}

  show(key: string, subject: Subject): void {
    const known = this.open.get(key);
    if (known) return known.reveal();
    const panel = vscode.window.createWebviewPanel('hexpuzzle.review', subject.title, subject.column);
    this.open.set(key, panel);
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'file-icon.svg');
    loadPage(panel.webview, this.extensionUri, 'review').catch(console.error);

    let [version, timer]: [number, ReturnType<typeof setTimeout>?] = [0];
    // A hidden page is destroyed, and asks again when it comes back. Until then nothing is worked out.
    let [latest, isPutOff]: [ToReview | undefined, boolean] = [undefined, false];
    const refresh = (delay: number): void => {
      const own = ++version;
      const outdated = (): boolean => own !== version;
      const show = (content: ToReview): void => void (outdated() || panel.webview.postMessage((latest = content)));
      clearTimeout(timer);
      isPutOff = !panel.visible;
      if (!isPutOff) timer = setTimeout(() => void subject.produce(show, outdated).catch(console.error), delay);
    };
    const welcome = (): unknown => (isPutOff ? refresh(0) : latest && panel.webview.postMessage(latest));
    const watching = subject.watch(() => refresh(QUIET_MILLISECONDS));
    panel.webview.onDidReceiveMessage(
      (message) => isFromReview(message) && (message.kind === 'ready' ? welcome() : subject.handle(message)),
    );
    // The work goes on while the page loads.
    refresh(0);
    panel.onDidDispose(() => {
      version++;
      clearTimeout(timer);
      watching.dispose();
      this.open.delete(key);
    });
  }
}
