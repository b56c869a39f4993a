import { signal } from '@preact/signals-core';

const SHOWN_MILLISECONDS = 6000;

/** A message over the board, such as why something cannot be done. */
export class Notice {
  readonly text = signal('');
  private timer: number | undefined;

  tell(text: string): void {
    this.text.value = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clear(), SHOWN_MILLISECONDS);
  }

  clear(): void {
    this.text.value = '';
  }
}
