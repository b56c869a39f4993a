import type { JSX } from 'preact';
import { PROPERTIES, type PropertyName, type PropertyValue } from '../../src/board/catalog';
import { PORT_NAMES } from '../../src/board/hex';
import { parseNumericProperty } from '../../src/board/number-text';
import { propertyOf, type Tile } from '../../src/board/tile';
import { valueText } from '../../src/board/value';
import { act, board } from '../state';
import { Checkbox, Dropdown, TextField } from './toolkit';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly disabled: boolean;
  readonly onChange: (value: Value) => void;
}

export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choice">
      <span aria-hidden="true">{props.label}</span>
      <Dropdown {...props} />
    </div>
  );
}

/** A list where the streams are known. The present one is on it even if it is wrong, so that the control shows the truth. */
export function StreamControl({
  known,
  ...props
}: Omit<ChoiceProps<string>, 'options'> & { known: readonly string[] }): JSX.Element {
  if (known.length > 0)
    return <Choice {...props} options={[...new Set([...known, props.value])].map((name) => [name, name || '(none)'])} />;
  return (
    <TextField {...props} onCommit={(text) => (text.trim() ? void props.onChange(text.trim()) : 'A stream needs a name.')} />
  );
}

export function PropertyControl({ tile, name, disabled }: { tile: Tile; name: PropertyName; disabled: boolean }): JSX.Element {
  const { kind, label } = PROPERTIES[name];
  const value = propertyOf(tile, name);
  const set = (chosen: PropertyValue): undefined =>
    void act({ kind: 'setProperty', cell: { q: tile.q, r: tile.r }, name, value: chosen });
  const common = { label, disabled };

  switch (kind) {
    case 'flag':
      return <Checkbox {...common} value={value === true} onChange={set} />;
    case 'port': {
      const options = [[null, 'None'] as const, ...tile.in.map((port) => [port, PORT_NAMES[port]] as const)];
      return (
        <Choice
          label={label}
          disabled={disabled || (value === null && !propertyOf(tile, 'keep'))}
          value={value}
          options={options}
          onChange={set}
        />
      );
    }
    case 'stream':
      return (
        <StreamControl
          {...common}
          value={String(value)}
          known={board.value?.testStreams[tile.type === 'in' ? 'in' : 'out'] ?? []}
          onChange={set}
        />
      );
    case 'path': {
      const commit = (text: string): string | undefined =>
        /\.hexpuzzle$/i.test(text.trim()) ? set(text.trim().replaceAll('\\', '/')) : 'The path must end in .hexpuzzle.';
      return <TextField {...common} value={String(value)} placeholder="parts/name.hexpuzzle" onCommit={commit} />;
    }
    default: {
      const commit = (text: string): string | undefined => {
        const number = kind === 'count' && !text.trim() ? null : parseNumericProperty(kind, text);
        return typeof number === 'string' ? number : set(number);
      };
      return (
        <TextField
          {...common}
          value={typeof value === 'number' ? valueText(value) : ''}
          placeholder={kind === 'count' ? 'Without end' : undefined}
          onCommit={commit}
        />
      );
    }
  }
}
