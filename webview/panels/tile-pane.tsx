import type { JSX } from 'preact';
import { CATALOG, PROPERTIES, SLOWEST_SPEED } from '../../src/board/catalog';
import type { PORTS } from '../../src/board/hex';
import { cellId, cellName, DIRECTIONS, PORT_NAMES, sameCell, type Cell } from '../../src/board/hex';
import type { Workbench } from '../../src/board/intent';
import { directionOf, type Tile } from '../../src/board/tile';
import { valueText } from '../../src/board/value';
import type { BoardView } from '../../src/protocol/to-view';
import { liveValues } from '../board/scene';
import { act, armed, cursor, workbench } from '../state';
import { Icon } from './icon';
import { Choice, PropertyControl, StreamControl } from './property-control';
import { TileGlyph } from './tile-glyph';
import { Button } from './toolkit';

const SPEED_OPTIONS = Array.from(
  { length: SLOWEST_SPEED },
  (_, index) => [index + 1, index === 0 ? '1: every cycle' : `${index + 1}: one cycle in ${index + 1}`] as const,
);
/** As they stand around the tile, in two columns. */
const PORT_LAYOUT = [5, 0, 4, 1, 3, 2] as const satisfies readonly (typeof PORTS)[number][];

function LiveValue({ tile }: { tile: Tile }): JSX.Element | null {
  const value = liveValues.value?.(tile);
  return value === undefined ? null : (
    <p>
      In this cycle: <code>{valueText(value)}</code>
    </p>
  );
}

function TileControls({
  bench,
  tile,
  cell,
  disabled,
}: {
  bench: Workbench;
  tile: Tile;
  cell: Cell;
  disabled: boolean;
}): JSX.Element {
  const mapped =
    tile.type === 'custom' ? DIRECTIONS.flatMap((direction) => tile[direction].map((port) => ({ direction, port }))) : [];
  return (
    <>
      <div class="ports" role="group" aria-label="Ports">
        {PORT_LAYOUT.map((port) => {
          const state = directionOf(tile, port) ?? 'closed';
          const [label, title] = [`Port ${PORT_NAMES[port]}: ${state}`, `Cycle through in, out and closed (Shift+${port + 1})`];
          return (
            <Button
              key={port}
              class={state}
              label={label}
              title={title}
              unavailable={disabled}
              onClick={() => act({ kind: 'cyclePort', cell, port })}
            >
              <span class="side">{PORT_NAMES[port]}</span>
              {state}
            </Button>
          );
        })}
      </div>
      <Choice
        label="Speed"
        value={tile.speed}
        options={SPEED_OPTIONS}
        disabled={disabled}
        onChange={(speed) => act({ kind: 'setSpeed', cell, speed })}
      />
      {CATALOG[tile.type].properties.map((name) => (
        <div key={name} class="property" title={PROPERTIES[name].help}>
          <PropertyControl tile={tile} name={name} disabled={disabled} />
        </div>
      ))}
      {mapped.map(({ direction, port }) => (
        <StreamControl
          key={port}
          label={`${PORT_NAMES[port]} stream`}
          value={tile.portStreams?.[port] ?? ''}
          known={bench.partStreams(tile)?.[direction] ?? []}
          disabled={disabled}
          onChange={(stream) => act({ kind: 'mapPort', cell, port, stream })}
        />
      ))}
      <LiveValue tile={tile} />
    </>
  );
}

function Instructions(): JSX.Element {
  const type = armed.value;
  if (type) return <p class="aside">{CATALOG[type].help} Click an empty cell to place it, or press Esc.</p>;
  return (
    <p class="aside">
      Choose a tile, then click a cell. Click a side of a tile to make it an in port ○, and again for an out port ▶. An out port
      feeds the in port that faces it.
    </p>
  );
}

export function TilePane({ view }: { view: BoardView }): JSX.Element | null {
  const [bench, cell] = [workbench.value, cursor.value];
  if (!bench) return null;
  const tile = bench.grid.get(cellId(cell));
  const occupant = tile ?? bench.unreadable.find((other) => sameCell(other, cell));
  const disabled = view.access !== 'editable' || !!occupant?.fixed;
  return (
    <section class="tile-pane" aria-label="Properties">
      <header>
        {tile && <TileGlyph type={tile.type} />}
        <h2>{tile ? CATALOG[tile.type].title : occupant ? 'Unknown tile' : 'Cell'}</h2>
        <span class="aside">{occupant?.fixed ? `${cellName(cell)} · fixed` : cellName(cell)}</span>
        {occupant && !disabled && (
          <Button
            appearance="icon"
            label="Delete tile"
            title="Delete tile (Delete)"
            onClick={() => act({ kind: 'remove', cell })}
          >
            <Icon name="remove" />
          </Button>
        )}
      </header>
      {!occupant && <Instructions />}
      {tile && <p class="aside">{CATALOG[tile.type].help}</p>}
      {/* Keyed, so that text typed for one tile is never shown for, or written to, another. */}
      {tile && <TileControls key={`${cellId(cell)} ${tile.type}`} bench={bench} tile={tile} cell={cell} disabled={disabled} />}
      {view.problems
        .filter((problem) => problem.cell === cellId(cell))
        .map(({ severity, message }) => (
          <p key={message} class="problem">
            <Icon name={severity} />
            <span>{message}</span>
          </p>
        ))}
    </section>
  );
}
