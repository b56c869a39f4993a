import * as vscode from 'vscode';
import {
  crossingAtHand,
  NOT_BEGUN,
  progressText,
  spareTestsFor,
  USUAL_SECONDS,
  whyNotRunnable,
  type Order,
  type Report,
  type StartSolver,
} from '../../../features';
import type { Files, Loaded } from '../../../text';
import { partFolders } from '../parts/part-files';

/** What Optimise and Tidy need that a worker cannot get for itself. */
export async function suppliesFor(files: Files, loaded: Loaded): Promise<Pick<Order, 'crossing' | 'spareTests'>> {
  const crossing = await crossingAtHand(files, loaded.id, partFolders(vscode.Uri.parse(loaded.id)).map(String));
  if (!loaded.runnable) return { crossing };
  const options = { location: vscode.ProgressLocation.Window, title: 'Making more tests' };
  const spareTests = await vscode.window.withProgress(options, () => spareTestsFor(loaded, files.scripts, USUAL_SECONDS));
  return { crossing, spareTests };
}

/** Runs the solver in a worker, with its progress and a Cancel button in a notification. Cancelling keeps the best so far. */
export async function runSolver(start: StartSolver, loaded: Loaded, order: Order, title: string): Promise<Report> {
  const refusal = whyNotRunnable(loaded);
  if (refusal) return { ...NOT_BEGUN, ending: 'refused', refusal };
  const texts = new Map([...loaded.files].map(([id, { text }]) => [id, text]));
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    let latest = NOT_BEGUN;
    let shownAt = Date.now();
    return new Promise<Report>((resolve) => {
      function end(report: Report): void {
        stop();
        resolve(report);
      }
      function onReport(report: Report): void {
        if (report.ending) return end(report);
        progress.report({ message: progressText(report), increment: (Date.now() - shownAt) / order.seconds / 10 });
        latest = report;
        shownAt = Date.now();
      }
      function onError(error: unknown): void {
        console.error(error);
        end({
          ...NOT_BEGUN,
          ending: 'refused',
          refusal: 'The solver met an internal error. The Extension Host log has the details.',
        });
      }
      const stop = start({ order, id: loaded.id, texts, scriptOutcome: loaded.scriptOutcome }, onReport, onError);
      token.onCancellationRequested(() => end({ ...latest, ending: 'cancelled' }));
    });
  });
}
