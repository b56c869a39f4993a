import type { JSX } from 'preact';
import { CATALOG, TILE_TYPES, type TileType } from '../../src/board/catalog';
import { tilesLeft, whyNoneLeft, type Workbench } from '../../src/board/intent';
import { allowanceFor } from '../../src/board/puzzle';
import { counted, grouped, listed } from '../../src/board/words';
import { cancelGesture, gesture } from '../board/pointer';
import { armed, tell, workbench } from '../state';
import { TileGlyph } from './tile-glyph';
import { Button } from './toolkit';

/** What was in hand before the press, since the press itself takes up the tile in case it is a drag. */
let heldBefore: TileType | undefined;

function PaletteItem({ bench, type }: { bench: Workbench; type: TileType }): JSX.Element {
  const { title, help } = CATALOG[type];
  const [left, refusal] = [tilesLeft(bench, type), whyNoneLeft(bench, type)];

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
    document.getElementById('board')?.focus({ preventScroll: true });
  }

  const label = `${title}, ${left === Infinity ? 'unlimited' : `${grouped(left)} left`}`;
  return (
    <Button
      appearance="icon"
      class={refusal ? 'spent' : ''}
      label={label}
      title={`${title}: ${refusal ?? help}`}
      pressed={armed.value === type}
      onPointerDown={onPointerDown}
      onClick={onClick}
    >
      <TileGlyph type={type} />
      <span class="name">{title}</span>
      <span class="count">{left === Infinity ? '∞' : grouped(left)}</span>
    </Button>
  );
}

function limitsText({ limits: { total, ports, speed }, usage }: Workbench): string {
  const used = [...usage.values()].reduce((sum, count) => sum + count, 0);
  const perTile = [
    ports.in !== undefined && counted(ports.in, 'in port'),
    ports.out !== undefined && counted(ports.out, 'out port'),
    speed !== undefined && `speed ${speed}`,
  ].filter((part) => part !== false);
  const inAll = total === undefined ? '' : `${grouped(used)} of ${counted(total, 'tile')} used. `;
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
