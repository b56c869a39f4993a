import type { JSX } from 'preact';
import { counted, grouped, listed } from '../../../src/base';
import type { PartView } from '../../../src/features';
import {
  allowanceFor,
  CATALOG,
  TILE_TYPES,
  tilesLeft,
  tilesUsed,
  whyNotAffordable,
  type EditableBoard,
  type TileType,
} from '../../../src/model';
import { TILE_KEYS } from '../../../src/protocol';
import { Button } from '../../shared/toolkit';
import { cancelGesture, gesture } from '../board/gesture';
import { workbench } from '../editing';
import { PartShelf } from '../parts/part-panels';
import { armedFile, parts } from '../parts/parts';
import { armed, focusBoard, tell } from '../state';
import { TileGlyph } from './tile-glyph';

/** Whether it was in hand before the press, since the press itself takes up the tile in case it is a drag. */
let heldBefore = false;

function PaletteItem({ editable, type, part }: { editable: EditableBoard; type: TileType; part?: PartView }): JSX.Element {
  const { title, help } = part ? { title: part.title, help: part.description || part.file } : CATALOG[type];
  const cost = new Map(part?.cost ?? [[type, 1]]);
  const left = Math.min(...[...cost].map(([needed, count]) => Math.floor(tilesLeft(editable, needed) / count)));
  const refusal = part?.fault ?? whyNotAffordable(editable, cost);
  const isHeld = (): boolean => armed.value === type && armedFile.value === part?.file;

  function onPointerDown(event: PointerEvent): void {
    if (refusal || event.button !== 0) return;
    heldBefore = isHeld();
    armed.value = type;
    armedFile.value = part?.file;
    gesture.value = { kind: 'carrying' };
    window.addEventListener('pointerup', cancelGesture, { once: true });
  }

  function onClick(event: MouseEvent): void {
    if (refusal) return tell(refusal);
    const byKeyboard = event.detail === 0;
    armed.value = (byKeyboard ? isHeld() : heldBefore) ? undefined : type;
    armedFile.value = armed.value && part?.file;
    focusBoard();
  }

  const label = `${title}, ${left === Infinity ? 'unlimited' : `${grouped(left)} left`}`;
  return (
    <Button
      appearance="icon"
      class={refusal ? 'spent' : ''}
      label={label}
      title={`${title}${part ? '' : ` (${TILE_KEYS[type].toUpperCase()})`}: ${refusal ?? help}`}
      pressed={isHeld()}
      onPointerDown={onPointerDown}
      onClick={onClick}
    >
      <TileGlyph type={type} />
      <span class="name">{title}</span> <span class="count">{left === Infinity ? '∞' : grouped(left)}</span>
    </Button>
  );
}

function limitsText({ limits: { total, ports, speed }, usage }: EditableBoard): string {
  const perTile = [
    ports.in !== undefined && counted(ports.in, 'in port'),
    ports.out !== undefined && counted(ports.out, 'out port'),
    speed !== undefined && `speed ${speed}`,
  ].filter((part) => part !== false);
  const inAll = total === undefined ? '' : `${grouped(tilesUsed(usage))} of ${counted(total, 'tile')} used. `;
  return inAll + (perTile.length > 0 ? `A tile can have at most ${listed(perTile)}.` : '');
}

export function Palette(): JSX.Element | null {
  const editable = workbench.value;
  if (!editable) return null;
  const limits = limitsText(editable);
  return (
    <section class="palette" aria-label="Palette">
      <h2>Tiles</h2>
      <div class="palette-items">
        {TILE_TYPES.filter((type) => allowanceFor(editable.limits, type) > 0).map((type) => (
          <PaletteItem key={type} editable={editable} type={type} />
        ))}
      </div>
      <PartShelf editable={editable}>
        {parts.value.map((part) => (
          <PaletteItem key={part.file} editable={editable} type="custom" part={part} />
        ))}
      </PartShelf>
      {limits && <p class="aside">{limits}</p>}
    </section>
  );
}
