let address: string | undefined;

/** A worker's script comes in the page as plain text, so it is not parsed until it is needed. */
export function startWorker(): Worker {
  address ??= URL.createObjectURL(new Blob([document.getElementById('worker')?.textContent ?? ''], { type: 'text/javascript' }));
  return new Worker(address);
}
