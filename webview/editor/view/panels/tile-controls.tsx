import type { JSX } from 'preact';
import {
  allowanceFor,
  CATALOG,
  cellId,
  directionOf,
  DIRECTIONS,
  PORT_NAMES,
  PROPERTIES,
  PROPERTY_NAMES,
  SLOWEST_SPEED,
  TILE_TYPES,
  tilesLeft,
  whyForbidden,
  type EditableBoard,
  type Tile,
} from '../../../../src/model';
import { Button } from '../../../shared/toolkit';
import { useEditor } from '../common/editor-context';
import { LabelControl } from './caption-controls';
import { ParameterControls } from './parameter-controls';
import { PropertyControl, shared, SharedChoice, StreamControl } from './property-control';

const SPEED_OPTIONS = Array.from(
  { length: SLOWEST_SPEED },
  (_, index) => [index + 1, index === 0 ? '1: every cycle' : `${index + 1}: one cycle in ${index + 1}`] as const,
);
/** As they stand around the tile, in two columns. */
const PORT_LAYOUT = [5, 0, 4, 1, 3, 2] as const;

/** The controls for one tile or many. A property is shown if any of them has it, and set on those that do. */
export function TileControls({
  editable,
  tiles,
  disabled,
}: {
  editable: EditableBoard;
  tiles: readonly Tile[];
  disabled: boolean;
}): JSX.Element {
  const editor = useEditor();
  // Fields are keyed by it, so that text typed for one tile is never shown for, or written to, another.
  const owner = tiles.map(cellId).join();
  const type = shared(tiles, (tile) => tile.type);
  const types = TILE_TYPES.filter((other) => other === type || allowanceFor(editable.limits, other) > 0);
  const offered = types.filter(
    (other) => other === type || editable.limits.total !== undefined || tilesLeft(editable, other) > 0,
  );
  const [custom] = tiles.length === 1 && type === 'custom' ? tiles : [];
  const customs = tiles.filter((tile) => tile.type === 'custom');
  return (
    <>
      {PROPERTY_NAMES.map((name) => {
        const having = tiles.filter((tile) => CATALOG[tile.type].properties.includes(name));
        const forbidden = !disabled && whyForbidden(editable.limits, [name]);
        // A tile that breaks the limit keeps its control, so that it can be mended.
        const isBarred = !!forbidden && !having.some((tile) => !tile.fixed && name in tile.properties);
        return (
          having.length > 0 && (
            <div key={`${name} ${owner}`} class="property" title={PROPERTIES[name].help}>
              <PropertyControl tiles={having} name={name} disabled={disabled || isBarred} />
              {isBarred && (
                <p class="aside" title={forbidden}>
                  {editable.limits.forbidsByFormat && editor.modes.canAuthor.value
                    ? 'Format 1 puzzles forbid it.'
                    : 'This puzzle forbids it.'}
                </p>
              )}
            </div>
          )
        );
      })}
      {customs.length > 0 && <ParameterControls key={`set ${owner}`} tiles={customs} disabled={disabled} />}
      <div class="ports" role="group" aria-label="Ports">
        {PORT_LAYOUT.map((port) => {
          const state = shared(tiles, (tile) => directionOf(tile, port) ?? 'closed') ?? 'mixed';
          return (
            <Button
              key={port}
              class={state}
              label={`Port ${PORT_NAMES[port]}: ${state}`}
              title={`Cycle through in, out and closed (Shift+${port + 1})`}
              unavailable={disabled}
              onClick={() => editor.edits.act({ kind: 'cyclePort', cells: tiles, port })}
            >
              <span class="side">{PORT_NAMES[port]}</span> {state}
            </Button>
          );
        })}
      </div>
      {custom &&
        DIRECTIONS.flatMap((direction) =>
          custom[direction].map((port) => (
            <StreamControl
              key={`${port} ${owner}`}
              label={`${PORT_NAMES[port]} stream`}
              value={custom.portStreams?.[port] ?? ''}
              known={editable.partStreams(custom)?.[direction] ?? []}
              disabled={disabled}
              intentFor={(stream) => ({ kind: 'mapPort', cells: tiles, port, stream })}
            />
          )),
        )}
      <SharedChoice
        label="Speed"
        value={shared(tiles, ({ speed }) => speed)}
        options={SPEED_OPTIONS}
        disabled={disabled}
        onChange={(speed) => editor.edits.act({ kind: 'setSpeed', cells: tiles, speed })}
      />
      <SharedChoice
        label="Type"
        value={type}
        options={offered.map((other) => [other, CATALOG[other].title])}
        disabled={disabled}
        onChange={(other) => editor.edits.act({ kind: 'setType', cells: tiles, type: other })}
      />
      <LabelControl key={`label ${owner}`} tiles={tiles} disabled={disabled} />
    </>
  );
}
