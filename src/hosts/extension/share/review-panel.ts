import * as vscode from 'vscode';
import { isFromReview, type FromReview, type ToReview } from '../../../protocol';
import { showError } from '../workspace/file-command';
import { loadPage } from '../workspace/page';

/** Lets a burst of edits, or a checkout, end first. */
const QUIET_MILLISECONDS = 100;

export interface Subject {
  readonly title: string;
  readonly column: vscode.ViewColumn;
  /** Shows the content, perhaps in stages. Once `outdated`, it may give up. */
  produce(show: (content: ToReview) => void, outdated: () => boolean): Promise<void>;
  /** Calls `refresh` whenever the content may have changed. */
  watch(refresh: () => void): vscode.Disposable;
  handle(message: FromReview): Promise<void>;
}

/** Keeps one page up to date with its subject. */
class ReviewPage implements vscode.Disposable {
  private readonly watching: vscode.Disposable;
  /** Counts the refreshes. Each makes the work on the one before outdated. */
  private version = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private latest: ToReview | undefined;
  /** A hidden page is destroyed, and asks again when it comes back. Until then nothing is worked out. */
  private isPutOff = false;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly subject: Subject,
  ) {
    this.watching = subject.watch(() => this.refresh(QUIET_MILLISECONDS));
    panel.webview.onDidReceiveMessage((message) => {
      if (!isFromReview(message)) return;
      if (message.kind !== 'ready') subject.handle(message).catch(showError);
      else if (this.isPutOff) this.refresh(0);
      else if (this.latest) this.show(this.latest);
    });
    // The work goes on while the page loads.
    this.refresh(0);
  }

  /** Comes to the front, and works the content out again, in case a change went unreported. */
  reveal(): void {
    this.panel.reveal();
    this.refresh(0);
  }

  private refresh(delay: number): void {
    this.version++;
    clearTimeout(this.timer);
    this.isPutOff = !this.panel.visible;
    if (!this.isPutOff) this.timer = setTimeout(() => this.produce(), delay);
  }

  private produce(): void {
    const { version } = this;
    const isOutdated = (): boolean => version !== this.version;
    const show = (content: ToReview): void => {
      if (!isOutdated()) this.show(content);
    };
    this.subject.produce(show, isOutdated).catch(showError);
  }

  private show(content: ToReview): void {
    this.latest = content;
    void this.panel.webview.postMessage(content);
  }

  dispose(): void {
    this.version++;
    clearTimeout(this.timer);
    this.watching.dispose();
  }
}

/** Pages that follow the files which they show. There is one for each subject at most. */
export class ReviewPanels {
  private readonly open = new Map<string, ReviewPage>();

  constructor(private readonly extensionUri: vscode.Uri) {}

  show(key: string, subject: Subject): void {
    const known = this.open.get(key);
    if (known) return known.reveal();
    const panel = vscode.window.createWebviewPanel('hexpuzzle.review', subject.title, subject.column);
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'file-icon.svg');
    loadPage(panel.webview, this.extensionUri, 'review').catch(showError);

    const page = new ReviewPage(panel, subject);
    this.open.set(key, page);
    panel.onDidDispose(() => {
      page.dispose();
      this.open.delete(key);
    });
  }
}
