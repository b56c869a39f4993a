import type { FromReview, SentToHost, ToReview, ToView } from '../../src/protocol';

/** A page can acquire it only once. Each page gives its own type to the state, which survives a reload. */
export const api = acquireVsCodeApi<object>();

export const send = (message: SentToHost | FromReview): void => api.postMessage(message);

export function receive<Message extends ToView | ToReview>(handle: (message: Message) => void): void {
  window.addEventListener('message', (event: MessageEvent<Message>) => handle(event.data));
}
