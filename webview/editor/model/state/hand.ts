import { batch, signal } from '@preact/signals-core';
import type { TileType } from '../../../../src/model';

export type Tool = TileType | 'hole';

/** What the player holds, and so what a click on an empty cell makes. */
export class Hand {
  readonly tool = signal<Tool | undefined>(undefined);
  /** The part's file, if the tool is a custom tile from the shelf. */
  readonly file = signal<string | undefined>(undefined);

  holds(tool: Tool, file?: string): boolean {
    return this.tool.value === tool && this.file.value === file;
  }

  take(tool: Tool | undefined, file?: string): void {
    batch(() => {
      this.tool.value = tool;
      this.file.value = file;
    });
  }

  empty(): void {
    this.take(undefined);
  }

  toggle(tool: Tool, file?: string): void {
    if (this.holds(tool, file)) this.empty();
    else this.take(tool, file);
  }
}
