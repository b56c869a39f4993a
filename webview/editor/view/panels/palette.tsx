import type { JSX } from 'preact';
import { counted, grouped, listed } from '../../../../src/base';
import { allowanceFor, CATALOG, PROPERTIES, TILE_TYPES, tilesLeft, tilesUsed, type EditableBoard } from '../../../../src/model';
import { TILE_KEYS } from '../../../../src/protocol';
import { buttonOf } from '../../../shared/input';
import { IS_MAC } from '../../../shared/platform';
import { Button } from '../../../shared/toolkit';
import { costOf, type PaletteEntry } from '../../model/input/palette';
import { useEditor } from '../common/editor-context';
import { PartShelf } from './part-panels';
import { TileGlyph } from './tile-glyph';

const MOST_NAMED_TILES = 7;

function PaletteItem({ editable, ...entry }: PaletteEntry & { editable: EditableBoard }): JSX.Element {
  const { palette } = useEditor();
  const { type, part } = entry;
  const { title, help } = part ? { title: part.title, help: part.description || part.file } : CATALOG[type];
  const left = Math.min(...[...costOf(entry)].map(([needed, count]) => Math.floor(tilesLeft(editable, needed) / count)));
  const refusal = palette.refusalOf(entry);

  function onPointerDown(event: PointerEvent): void {
    if (buttonOf(event, IS_MAC) !== 0) return;
    palette.press(entry);
    window.addEventListener('pointerup', () => palette.release(), { once: true });
  }

  const label = `${title}, ${left === Infinity ? 'unlimited' : `${grouped(left)} left`}`;
  return (
    <Button
      appearance="icon"
      class={refusal ? 'spent' : ''}
      label={label}
      title={`${title}${part ? '' : ` (${TILE_KEYS[type].toUpperCase()})`}: ${refusal ?? help}`}
      pressed={palette.isHeld(entry)}
      onPointerDown={onPointerDown}
      onClick={({ detail }) => palette.click(entry, detail === 0 ? 'keyboard' : 'pointer')}
    >
      <TileGlyph type={type} />
      <span class="name">{title}</span>{' '}
      <span class={left === Infinity ? 'count unlimited' : 'count'}>{left === Infinity ? '∞' : grouped(left)}</span>
    </Button>
  );
}

function limitsText({ limits: { total, ports, speed, forbid = [], forbidsByFormat }, usage }: EditableBoard): string {
  const perTile = [
    ports.in !== undefined && counted(ports.in, 'in port'),
    ports.out !== undefined && counted(ports.out, 'out port'),
    speed !== undefined && `speed ${speed}`,
  ].filter((part) => part !== false);
  const forbidden = forbidsByFormat ? [] : forbid.map((name) => PROPERTIES[name].label);
  const sentences = [
    total !== undefined && `${grouped(tilesUsed(usage))} of ${counted(total, 'tile')} used.`,
    perTile.length > 0 && `A tile can have at most ${listed(perTile)}.`,
    forbidden.length > 0 && `Forbidden: ${listed(forbidden)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function Palette(): JSX.Element | null {
  const editor = useEditor();
  const editable = editor.edits.editable.value;
  if (!editable) return null;
  const limits = limitsText(editable);
  const types = TILE_TYPES.filter((type) => allowanceFor(editable.limits, type) > 0);
  return (
    <section class="palette" aria-label="Palette">
      <header>
        <h2>Tiles</h2>
      </header>
      <div class={types.length > MOST_NAMED_TILES ? 'palette-items many' : 'palette-items'}>
        {types.map((type) => (
          <PaletteItem key={type} editable={editable} type={type} />
        ))}
      </div>
      <PartShelf editable={editable}>
        {editor.parts.shelf.value.map((part) => (
          <PaletteItem key={part.file} editable={editable} type="custom" part={part} />
        ))}
      </PartShelf>
      {limits && <p class="aside">{limits}</p>}
    </section>
  );
}
