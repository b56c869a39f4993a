import { computed, signal } from '@preact/signals-core';
import { cellId, type Cell, type Port } from '../../../../src/model';
import type { Path, Step, StepLink } from '../../../../src/run';
import { pastValueOn } from '../../../../src/scene';
import type { EditorState } from '../state/editor-state';

interface Answer {
  readonly run: number;
  readonly steps: readonly Step[];
}

/** "Why this value?": the question to the host, and its answer. */
export class Explanation {
  private readonly answer = signal<Answer | undefined>(undefined);

  /** The steps that led to a value. They stay while the player moves in time, and go when a new run starts. */
  readonly steps = computed(() => {
    const answer = this.answer.value;
    return answer && answer.run === this.state.run.frame.value?.run ? answer.steps : undefined;
  });

  /** The tiles and links of the steps that are in view. `valid` is true of one that has a value in any of its steps. */
  readonly lit = computed(() => {
    const steps = this.steps.value;
    if (!steps) return undefined;
    const { board } = this.state;
    const cells = new Map<number, { cell: Cell; valid: boolean }>();
    const links = new Map<string, { reader: Cell; port: Port; valid: boolean }>();
    function light(path: Path, valid: boolean): void {
      const cell = board.cellAround(path);
      if (cell) cells.set(cellId(cell), { cell, valid: valid || !!cells.get(cellId(cell))?.valid });
    }
    function lightLink({ path, port }: StepLink, valid: boolean): void {
      const reader = board.ownCell(path);
      if (!reader) return;
      const key = `${cellId(reader)} ${port}`;
      links.set(key, { reader, port, valid: valid || !!links.get(key)?.valid });
    }
    for (const { path, value, causes, wire = [] } of steps) {
      light(path, value !== null);
      for (const link of wire) {
        light(link.path, value !== null);
        lightLink(link, value !== null);
      }
      for (const { step, link } of causes) if (link) lightLink(link, steps[step]?.value !== null);
    }
    return { cells, links: [...links.values()] };
  });

  constructor(private readonly state: EditorState) {}

  ask(cell: Cell): void {
    const { board, host, notice, run } = this.state;
    if (!board.view.value?.runnable || !run.isUnderWay.value)
      return notice.tell('Step or play first: no tile has a value at cycle 0.');
    // While the tiles observe, the values on the board are still those of the cycle before.
    const isObserving = run.frame.value?.phase?.name === 'observe';
    host.send({ kind: 'why', path: board.pathTo(cell), cycle: run.cycle.value - (isObserving ? 1 : 0) });
  }

  /** An Out tile may be showing the value of an earlier cycle. */
  askOfShownValue(cell: Cell): void {
    const { board, edits, host, scenes } = this.state;
    const tile = edits.editable.value?.grid.get(cellId(cell));
    const past = tile && scenes.live.value && pastValueOn(scenes.live.value, tile);
    if (past) host.send({ kind: 'why', path: board.pathTo(cell), cycle: past.cycle });
    else this.ask(cell);
  }

  take(answer: Answer): void {
    this.answer.value = answer;
    this.state.modes.wantsAuthoring.value = false;
  }

  close(): void {
    this.answer.value = undefined;
  }

  goTo({ path, cycle }: Step): void {
    this.state.host.send({ kind: 'seek', cycle });
    this.state.host.send({ kind: 'enter', path: path.slice(0, -1), cell: path.at(-1) });
  }
}
