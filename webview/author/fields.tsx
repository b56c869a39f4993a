import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIRECTIONS, type Direction } from '../../src/board/hex';
import { parseInteger } from '../../src/board/number-text';
import { isValid } from '../../src/board/value';
import type { Json } from '../../src/intent/intent';
import { setKey } from '../editing';
import { Icon } from '../panels/icon';
import { Button, TextField } from '../panels/toolkit';

interface CountProps {
  readonly label: string;
  readonly path: readonly string[];
  readonly value: number | undefined;
  readonly least?: number;
  readonly most?: number;
  /** What an empty field means. Without it, the field cannot be empty. */
  readonly empty?: string;
}

export function CountField({ label, path, value, least = 0, most, empty }: CountProps): JSX.Element {
  function commit(text: string): string | undefined {
    const count = empty !== undefined && !text.trim() ? null : parseInteger(text, least, most);
    return typeof count === 'string' ? count : setKey(path, count);
  }
  return (
    <div>
      <TextField label={label} value={String(value ?? '')} placeholder={empty} onCommit={commit} />
    </div>
  );
}

export const streamJson = (values: readonly number[]): Json => values.map((value) => (isValid(value) ? value : 'NA'));

interface RemovableProps {
  readonly label: string;
  readonly path: readonly (string | number)[];
  readonly children: ComponentChildren;
}

export function Removable({ label, path, children }: RemovableProps): JSX.Element {
  return (
    <div class="with-button">
      <div>{children}</div>
      <Button appearance="icon" label={`Remove ${label}`} title="Remove this stream" onClick={() => setKey(path, null)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}

interface NewStreamsProps {
  /** Starts each field's label. */
  readonly verb: string;
  readonly streams: Readonly<Record<Direction, readonly { readonly name: string }[]>>;
  readonly add: (direction: Direction, name: string) => undefined;
}

export function NewStreams({ verb, streams, add }: NewStreamsProps): JSX.Element {
  const [added, setAdded] = useState(0);
  function commit(direction: Direction, name: string): string | undefined {
    if (streams[direction].some((stream) => stream.name.toLowerCase() === name.toLowerCase()))
      return 'That stream is here already.';
    setAdded(added + 1);
    return name ? add(direction, name) : undefined;
  }
  // Keyed, so that the fields are empty again after each use.
  return (
    <div key={added} class="pair">
      {DIRECTIONS.map((direction) => (
        <div key={direction}>
          <TextField
            label={`${verb} ${direction}put`}
            value=""
            placeholder="Name"
            onCommit={(text) => commit(direction, text.trim())}
          />
        </div>
      ))}
    </div>
  );
}

export function Group({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <details class="group" open={open}>
      <summary>{title}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}
