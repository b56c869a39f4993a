import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIRECTIONS, isValid, parseInteger, type Direction, type Edit, type Json } from '../../../../src/model';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { keyEdit } from '../../model/state/edits';
import { EditField } from '../common/edit-field';
import { useEditor } from '../common/editor-context';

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
  function editFor(text: string): Edit | string {
    const count = empty !== undefined && !text.trim() ? null : parseInteger(text, least, most);
    return typeof count === 'string' ? count : keyEdit(path, count);
  }
  return (
    <div>
      <EditField label={label} value={String(value ?? '')} placeholder={empty} editFor={editFor} />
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
  const editor = useEditor();
  return (
    <div class="with-button">
      <div>{children}</div>
      <Button
        appearance="icon"
        label={`Remove ${label}`}
        title="Remove this stream"
        onClick={() => editor.edits.setKey(path, null)}
      >
        <Icon name="close" />
      </Button>
    </div>
  );
}

interface NewStreamsProps {
  /** Starts each field's label. */
  readonly verb: string;
  readonly streams: Readonly<Record<Direction, readonly { readonly name: string }[]>>;
  readonly adding: (direction: Direction, name: string) => Edit;
}

export function NewStreams({ verb, streams, adding }: NewStreamsProps): JSX.Element {
  const [added, setAdded] = useState(0);
  function editFor(direction: Direction, name: string): Edit | string {
    if (streams[direction].some((stream) => stream.name.toLowerCase() === name.toLowerCase()))
      return 'That stream is here already.';
    return name ? adding(direction, name) : 'A stream needs a name.';
  }
  // Keyed, so that the fields are empty again after each use.
  return (
    <div key={added} class="pair">
      {DIRECTIONS.map((direction) => (
        <div key={direction}>
          <EditField
            label={`${verb} ${direction}put`}
            value=""
            placeholder="Name"
            editFor={(text) => editFor(direction, text.trim())}
            onSubmit={() => setAdded(added + 1)}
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
