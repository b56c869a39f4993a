import type { JSX } from 'preact';
import { isPuzzleName } from '../../src/board/file-names';
import { PROPERTIES, type PropertyName, type PropertyValue } from '../../src/board/catalog';
import { PORT_NAMES, PORTS } from '../../src/board/hex';
import { parseNumericProperty } from '../../src/board/number-text';
import { propertyOf, type Tile } from '../../src/board/tile';
import { valueText } from '../../src/board/value';
import { act } from '../editing';
import { board } from '../state';
import { Checkbox, Choice, TextField } from './toolkit';

/** What all the tiles have in common, or `undefined` if they differ. */
export function shared<Value>(tiles: readonly Tile[], valueOf: (tile: Tile) => Value): Value | undefined {
  const values = new Set(tiles.map(valueOf));
  return values.size === 1 ? [...values][0] : undefined;
}

interface SharedProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly disabled: boolean;
  readonly onChange: (value: Value) => unknown;
}

export function SharedChoice<Value>({
  options,
  onChange,
  ...props
}: SharedProps<Value> & { options: readonly (readonly [Value, string])[] }): JSX.Element {
  const offered = props.value === undefined ? [[undefined, 'Mixed'] as const, ...options] : options;
  return <Choice<Value | undefined> {...props} options={offered} onChange={(value) => value !== undefined && onChange(value)} />;
}

/** A list where the streams are known. The present one is on it even if it is wrong, so that the control shows the truth. */
export function StreamControl({ known, ...props }: SharedProps<string> & { known: readonly string[] }): JSX.Element {
  const { value, onChange } = props;
  if (known.length > 0)
    return (
      <SharedChoice
        {...props}
        options={[...new Set([...known, value ?? known[0] ?? ''])].map((name) => [name, name || '(none)'])}
      />
    );
  return (
    <TextField
      {...props}
      value={value ?? ''}
      placeholder={value === undefined ? 'Mixed' : ''}
      onCommit={(text) => (text.trim() ? void onChange(text.trim()) : 'A stream needs a name.')}
    />
  );
}

/** Edits a property of one tile, or of many that all have it. */
export function PropertyControl({
  tiles,
  name,
  disabled,
}: {
  tiles: readonly Tile[];
  name: PropertyName;
  disabled: boolean;
}): JSX.Element {
  const { kind, label } = PROPERTIES[name];
  const value = shared(tiles, (tile) => propertyOf(tile, name));
  const set = (chosen: PropertyValue): undefined => void act({ kind: 'setProperty', cells: tiles, name, value: chosen });
  const common = { label, disabled };
  const placeholder = (usual: string): string => (value === undefined ? 'Mixed' : usual);

  switch (kind) {
    case 'flag':
      return <Checkbox {...common} value={value === true} mixed={value === undefined} onChange={set} />;
    case 'port': {
      const ports = PORTS.filter((port) => port === value || tiles.every((tile) => tile.in.includes(port)));
      const options = [[null, 'None'] as const, ...ports.map((port) => [port, PORT_NAMES[port]] as const)];
      const unusable = value === null && !tiles.every((tile) => propertyOf(tile, 'keep'));
      return (
        <SharedChoice<PropertyValue>
          label={label}
          disabled={disabled || unusable}
          value={value}
          options={options}
          onChange={set}
        />
      );
    }
    case 'stream': {
      const type = shared(tiles, (tile) => tile.type);
      const known = type === 'in' || type === 'out' ? (board.value?.testStreams[type] ?? []) : [];
      return <StreamControl {...common} value={value?.toString()} known={known} onChange={set} />;
    }
    case 'path': {
      const commit = (text: string): string | undefined =>
        isPuzzleName(text.trim()) ? set(text.trim().replaceAll('\\', '/')) : 'The path must end in .hexpuzzle.';
      return (
        <TextField {...common} value={String(value ?? '')} placeholder={placeholder('parts/name.hexpuzzle')} onCommit={commit} />
      );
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
          placeholder={placeholder(kind === 'count' ? 'Without end' : '')}
          onCommit={commit}
        />
      );
    }
  }
}
