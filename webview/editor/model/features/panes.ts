import { computed, signal } from '@preact/signals-core';
import type { Foldable, PaneLayout, SizeName } from '../../../../src/protocol';
import type { EditorHost } from '../state/host';
import type { SomeActions } from './actions';

/** Wide: panes on both sides of the canvas. Medium: on its right. Narrow: below it, one at a time. */
export type Arrangement = 'wide' | 'medium' | 'narrow';
export type PaneName = Exclude<Foldable, 'tools' | 'task'>;

/** In CSS pixels. From these widths on, the canvas has half of the page. */
const LEAST_WIDTH = { wide: 1040, medium: 620 };
const DEFAULT_LAYOUT: PaneLayout = { folded: [], sizes: {} };

/** Where the panes stand, which are folded, and how large they are. */
export class Panes {
  readonly actions = {
    toggleTools: () => this.toggle('tools'),
    toggleTask: () => this.toggle('task'),
    resetLayout: () => {
      this.layout.value = DEFAULT_LAYOUT;
      this.save();
    },
  } satisfies SomeActions;

  readonly layout = signal(DEFAULT_LAYOUT);
  readonly pageWidth = signal(Infinity);
  readonly arrangement = computed((): Arrangement => {
    if (this.pageWidth.value >= LEAST_WIDTH.wide) return 'wide';
    return this.pageWidth.value >= LEAST_WIDTH.medium ? 'medium' : 'narrow';
  });

  constructor(private readonly host: EditorHost) {}

  isFolded(name: Foldable): boolean {
    return this.layout.value.folded.includes(name);
  }

  toggle(name: Foldable): void {
    this.setFolded(name, !this.isFolded(name));
    this.save();
  }

  /** Unfolds a pane that has something to show, and the group that it stands in. */
  open(pane: PaneName): void {
    const isInTools = pane === 'palette' || (pane === 'tile' && this.arrangement.value === 'wide');
    for (const name of [pane, isInTools ? 'tools' : 'task'] as const) if (this.isFolded(name)) this.toggle(name);
  }

  setFolded(name: Foldable, isFolded: boolean): void {
    const { folded, sizes } = this.layout.value;
    const others = folded.filter((other) => other !== name);
    this.layout.value = { folded: isFolded ? [...others, name] : others, sizes };
  }

  /** Without a size, it goes back to its default. */
  resize(name: SizeName, size: number | undefined): void {
    const { folded, sizes } = this.layout.value;
    this.layout.value = { folded, sizes: { ...sizes, [name]: size } };
  }

  /** A drag saves once, at its end. */
  save(): void {
    this.host.send({ kind: 'layout', layout: this.layout.value });
  }
}
