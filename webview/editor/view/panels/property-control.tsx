import type { JSX } from 'preact';
import {
  cellOf,
  isPuzzleName,
  parseNumericProperty,
  PORT_NAMES,
  PORTS,
  PROPERTIES,
  propertyOf,
  valueText,
  type Intent,
  type PropertyName,
  type PropertyValue,
  type Tile,
} from '../../../../src/model';
import { Checkbox, Choice } from '../../../shared/toolkit';
import { EditField } from '../common/edit-field';
import { useEditor } from '../common/editor-context';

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
  const choose = (value: Value | undefined): void => {
    if (value !== undefined) onChange(value);
  };
  return <Choice<Value | undefined> {...props} options={offered} onChange={choose} />;
}

interface StreamProps extends Omit<SharedProps<string>, 'onChange'> {
  readonly known: readonly string[];
  readonly intentFor: (stream: string) => Intent;
}

/** A list where the streams are known. The present one is on it even if it is wrong, so that the control shows the truth. */
export function StreamControl({ known, intentFor, ...props }: StreamProps): JSX.Element {
  const editor = useEditor();
  const { value } = props;
  if (known.length > 0)
    return (
      <SharedChoice
        {...props}
        options={[...new Set([...known, value ?? known[0] ?? ''])].map((name) => [name, name || '(none)'])}
        onChange={(stream) => editor.edits.act(intentFor(stream))}
      />
    );
  return (
    <EditField
      {...props}
      value={value ?? ''}
      placeholder={value === undefined ? 'Mixed' : ''}
      editFor={(text) => (text.trim() ? intentFor(text.trim()) : 'A stream needs a name.')}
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
  const editor = useEditor();
  const { kind, label } = PROPERTIES[name];
  const value = shared(tiles, (tile) => propertyOf(tile, name));
  const setting = (chosen: PropertyValue): Intent => ({ kind: 'setProperty', cells: tiles.map(cellOf), name, value: chosen });
  const set = (chosen: PropertyValue): unknown => editor.edits.act(setting(chosen));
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
      const known = type === 'in' || type === 'out' ? (editor.board.view.value?.testStreams[type] ?? []) : [];
      return <StreamControl {...common} value={value?.toString()} known={known} intentFor={setting} />;
    }
    case 'path': {
      const editFor = (text: string): Intent | string =>
        isPuzzleName(text.trim()) ? setting(text.trim().replaceAll('\\', '/')) : 'The path must end in .hexpuzzle.';
      return (
        <EditField {...common} value={String(value ?? '')} placeholder={placeholder('parts/name.hexpuzzle')} editFor={editFor} />
      );
    }
    default: {
      const editFor = (text: string): Intent | string => {
        const number = kind === 'count' && !text.trim() ? null : parseNumericProperty(kind, text);
        return typeof number === 'string' ? number : setting(number);
      };
      return (
        <EditField
          {...common}
          value={typeof value === 'number' ? valueText(value) : ''}
          placeholder={placeholder(kind === 'count' ? 'Without end' : '')}
          editFor={editFor}
        />
      );
    }
  }
}
