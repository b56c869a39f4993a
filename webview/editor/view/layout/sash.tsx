import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Foldable, SizeName } from '../../../../src/protocol';
import { buttonOf } from '../../../shared/input';
import { IS_MAC } from '../../../shared/platform';
import { onResize } from '../../../shared/resize';
import { useEditor } from '../common/editor-context';

export type Side = 'left' | 'right' | 'top' | 'bottom';

export interface SashProps {
  /** What it resizes, which has the id `pane-` and this name. */
  readonly of: Foldable;
  readonly title: string;
  readonly size: SizeName;
  /** The side of the sash on which that lies. */
  readonly side: Side;
  readonly least: number;
}

const KEY_STEP = 20;
/** The share of its parent that one thing may take. */
const LARGEST_SHARE = 0.7;
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A line to drag, or to move with the keys of ARIA's window splitter. Dragged well past the least size, it folds. */
export function Sash({ of, title, size, side, least }: SashProps): JSX.Element {
  const { panes } = useEditor();
  const isUpright = side === 'left' || side === 'right';
  const sign = side === 'left' || side === 'top' ? 1 : -1;
  const drag = useRef<{ from: number; length: number; chosen: number | undefined } | undefined>(undefined);
  const [share, setShare] = useState(0);

  const target = (): HTMLElement | null => document.getElementById(`pane-${of}`);
  const lengthOf = (element?: HTMLElement | null): number => (isUpright ? element?.offsetWidth : element?.offsetHeight) ?? 0;
  const room = (): number => Math.max(1, lengthOf(target()?.parentElement));
  const positionOf = (event: PointerEvent): number => sign * (isUpright ? event.clientX : event.clientY);
  useLayoutEffect(() => onResize(target(), () => setShare(Math.round((100 * lengthOf(target())) / room()))), [of, side]);

  function resize(length: number): void {
    panes.setFolded(of, false);
    panes.resize(size, Math.round(Math.max(least, Math.min(LARGEST_SHARE * room(), length))));
  }

  function onPointerDown(event: PointerEvent): void {
    if (buttonOf(event, IS_MAC) !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { from: positionOf(event), length: lengthOf(target()), chosen: panes.layout.value.sizes[size] };
  }

  function onPointerMove(event: PointerEvent): void {
    if (!drag.current) return;
    const length = drag.current.length + positionOf(event) - drag.current.from;
    if (length >= least / 2) return resize(length);
    // It will unfold to the size that it had before the drag.
    panes.resize(size, drag.current.chosen);
    panes.setFolded(of, true);
  }

  function endDrag(): void {
    drag.current = undefined;
    panes.save();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) resize(lengthOf(target()) + sign * arrow * KEY_STEP);
    else if (event.key === 'Home') resize(0);
    else if (event.key === 'End') resize(Infinity);
    else if (event.key === 'Enter') panes.setFolded(of, !panes.isFolded(of));
    else return;
    event.preventDefault();
    panes.save();
  }

  function reset(): void {
    panes.setFolded(of, false);
    panes.resize(size, undefined);
    panes.save();
  }

  return (
    <div
      class={`sash sash-${of}`}
      role="separator"
      tabIndex={0}
      aria-label={`Resize ${title}`}
      aria-controls={`pane-${of}`}
      aria-orientation={isUpright ? 'vertical' : 'horizontal'}
      aria-valuenow={share}
      aria-valuetext={panes.isFolded(of) ? 'Folded' : `${share}%`}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={endDrag}
      onDblClick={reset}
      onKeyDown={onKeyDown}
    />
  );
}
