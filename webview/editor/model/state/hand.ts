import { batch, signal } from '@preact/signals-core';
import type { PartView } from '../../../../src/features';
import type { TileType } from '../../../../src/model';

export type Tool = TileType | 'hole';

/** What the player holds, and so what a click on an empty cell makes. */
export class Hand {
  readonly tool = signal<Tool | undefined>(undefined);
  /** The part, if the tool is a custom tile from the shelf. */
  readonly part = signal<PartView | undefined>(undefined);

  holds(tool: Tool, file?: string): boolean {
    return this.tool.value === tool && this.part.value?.file === file;
  }

  take(tool: Tool | undefined, part?: PartView): void {
    batch(() => {
      this.tool.value = tool;
      this.part.value = part;
    });
  }

  empty(): void {
    this.take(undefined);
  }

  toggle(tool: Tool): void {
    if (this.holds(tool)) this.empty();
    else this.take(tool);
  }
}
