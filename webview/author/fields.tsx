import type { ComponentChildren, JSX } from 'preact';
import { parseInteger } from '../../src/board/number-text';
import { setKey } from '../editing';
import { TextField } from '../panels/toolkit';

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

export function Group({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <details class="group" open={open}>
      <summary>{title}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}
