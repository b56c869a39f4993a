import type { JSX } from 'preact';
import { tilesUsed } from '../../src/board/board';
import { CATALOG, TILE_TYPES, type TileType } from '../../src/board/catalog';
import { allowanceFor } from '../../src/board/puzzle';
import { counted, grouped, listed } from '../../src/board/words';
import { tilesLeft, whyNotAffordable, type Workbench } from '../../src/intent/workbench';
import { TILE_KEYS } from '../../src/protocol/actions';
import { cancelGesture, gesture } from '../board/gesture';
import { workbench } from '../editing';
import { armed, focusBoard, tell } from '../state';
import { TileGlyph } from './tile-glyph';
import { Button } from './toolkit';

/** What was in hand before the press, since the press itself takes up the tile in case it is a drag. */
let heldBefore: typeof armed.value;

function PaletteItem({ bench, type }: { bench: Workbench; type: TileType }): JSX.Element {
  const { title, help } = CATALOG[type];
  const [left, refusal] = [tilesLeft(bench, type), whyNotAffordable(bench, new Map([[type, 1]]))];

  function onPointerDown(event: PointerEvent): void {
    if (refusal || event.button !== 0) return;
    heldBefore = armed.value;
    armed.value = type;
    gesture.value = { kind: 'carrying' };
    window.addEventListener('pointerup', cancelGesture, { once: true });
  }

  function onClick(event: MouseEvent): void {
    if (refusal) return tell(refusal);
    const byKeyboard = event.detail === 0;
    armed.value = (byKeyboard ? armed.value : heldBefore) === type ? undefined : type;
    focusBoard();
  }

  const label = `${title}, ${left === Infinity ? 'unlimited' : `${grouped(left)} left`}`;
  return (
    <Button
      appearance="icon"
      class={refusal ? 'spent' : ''}
      label={label}
      title={`${title} (${TILE_KEYS[type].toUpperCase()}): ${refusal ?? help}`}
      pressed={armed.value === type}
      onPointerDown={onPointerDown}
      onClick={onClick}
    >
      <TileGlyph type={type} />
      <span class="name">{title}</span> <span class="count">{left === Infinity ? '∞' : grouped(left)}</span>
    </Button>
  );
}

function limitsText({ limits: { total, ports, speed }, usage }: Workbench): string {
  const perTile = [
    ports.in !== undefined && counted(ports.in, 'in port'),
    ports.out !== undefined && counted(ports.out, 'out port'),
    speed !== undefined && `speed ${speed}`,
  ].filter((part) => part !== false);
  const inAll = total === undefined ? '' : `${grouped(tilesUsed(usage))} of ${counted(total, 'tile')} used. `;
  return inAll + (perTile.length > 0 ? `A tile can have at most ${listed(perTile)}.` : '');
}

export function Palette(): JSX.Element | null {
  const bench = workbench.value;
  if (!bench) return null;
  const limits = limitsText(bench);
  return (
    <section class="palette" aria-label="Palette">
      <h2>Tiles</h2>
      <div class="palette-items">
        {TILE_TYPES.filter((type) => allowanceFor(bench.limits, type) > 0).map((type) => (
          <PaletteItem key={type} bench={bench} type={type} />
        ))}
      </div>
      {limits && <p class="aside">{limits}</p>}
    </section>
  );
}
