import { SavedGameError } from '../../src/classics';
import { notice, task } from './state';

export function stopTask(): void {
  task.peek()?.controller.abort();
  task.value = undefined;
}

/** Replaces the task in hand, and shows the fault if the work has one. After each wait, the work must heed its signal. */
export function runTask(title: string, work: (signal: AbortSignal) => Promise<void>): void {
  stopTask();
  const controller = new AbortController();
  const { signal } = controller;
  notice.value = undefined;
  task.value = { title, controller };
  void work(signal)
    .catch((error: Error) => {
      if (!signal.aborted)
        notice.value = { text: error.message, isFault: true, line: error instanceof SavedGameError ? error.line : undefined };
    })
    .finally(() => signal.aborted || (task.value = undefined));
}
