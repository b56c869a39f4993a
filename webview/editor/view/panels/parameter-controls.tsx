import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellId, cellOf, parseNumber, valueText, type Edit, type Tile } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { Button } from '../../../shared/toolkit';
import { EditField } from '../common/edit-field';
import { useEditor } from '../common/editor-context';
import { shared } from './property-control';

const FIELDS_AT_A_TIME = 20;

interface Parameter {
  readonly tiles: Tile[];
  /** What their parts give it. Empty where no Constant has the label, which is shown so that it can be cleared. */
  readonly defaults: Set<number>;
}

function parametersOf(tiles: readonly Tile[], { partParameters }: BoardView): Map<string, Parameter> {
  const byCell = new Map(partParameters);
  const parameters = new Map<string, Parameter>();
  for (const tile of tiles) {
    const own = new Map(byCell.get(cellId(tile))?.map(({ label, defaults }) => [label, defaults]));
    for (const [label] of tile.set ?? []) if (!own.has(label)) own.set(label, []);
    for (const [label, defaults] of own) {
      const parameter = parameters.get(label) ?? { tiles: [], defaults: new Set() };
      parameters.set(label, parameter);
      parameter.tiles.push(tile);
      for (const value of defaults) parameter.defaults.add(value);
    }
  }
  return parameters;
}

function ParameterField({ label, tiles, defaults, disabled }: Parameter & { label: string; disabled: boolean }): JSX.Element {
  const value = shared(tiles, ({ set }) => set?.find(([other]) => other === label)?.[1] ?? null);
  const [first] = defaults;
  const usual =
    first === undefined ? 'Not in the part' : defaults.size > 1 ? 'As in the part' : `${valueText(first)}, as in the part`;
  function editFor(text: string): Edit | string {
    const number = text.trim() ? parseNumber(text.trim()) : null;
    return typeof number === 'string' ? number : { kind: 'setParameter', cells: tiles.map(cellOf), label, value: number };
  }
  return (
    <div class="property" title={`The value of the part's Constants with this label, in this placement. When empty: ${usual}.`}>
      <EditField
        label={defaults.size === 1 && first !== undefined ? `Set ${label} (default ${valueText(first)})` : `Set ${label}`}
        value={typeof value === 'number' ? valueText(value) : ''}
        placeholder={value === undefined ? 'Mixed' : usual}
        disabled={disabled}
        editFor={editFor}
      />
    </div>
  );
}

/** A field for each label that any of the custom tiles can set. */
export function ParameterControls({ tiles, disabled }: { tiles: readonly Tile[]; disabled: boolean }): JSX.Element | null {
  const view = useEditor().board.view.value;
  const [most, setMost] = useState(FIELDS_AT_A_TIME);
  if (!view) return null;
  const parameters = [...parametersOf(tiles, view)];
  return (
    <>
      {parameters.slice(0, most).map(([label, parameter]) => (
        <ParameterField key={label} label={label} disabled={disabled} {...parameter} />
      ))}
      {parameters.length > most && <Button onClick={() => setMost(2 * most)}>Show more</Button>}
    </>
  );
}
