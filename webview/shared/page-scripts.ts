// These scripts come in the page as plain text, so that they are not parsed until they are needed.
const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

let workerAddress: string | undefined;

export function startWorker(): Worker {
  workerAddress ??= URL.createObjectURL(new Blob([textOf('worker')], { type: 'text/javascript' }));
  return new Worker(workerAddress);
}

/** Defines the toolkit's elements. A page calls it once, before it renders a control. */
export function startToolkit(): void {
  const script = document.createElement('script');
  script.nonce = document.getElementById('toolkit')?.nonce ?? '';
  script.text = textOf('toolkit');
  document.head.append(script);
}
