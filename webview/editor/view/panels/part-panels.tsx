import type { ComponentChildren, JSX } from 'preact';
import type { EditableBoard, Tile } from '../../../../src/model';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { allowsParts } from '../../model/features/parts';
import { useEditor } from '../common/editor-context';
import './parts.css';

/** The palette's list of the workspace's parts. */
export function PartShelf({ editable, children }: { editable: EditableBoard; children: ComponentChildren }): JSX.Element | null {
  const editor = useEditor();
  if (!allowsParts(editable)) return null;
  return (
    <div class="part-shelf" role="group" aria-label="Parts">
      <div class="part-items">{children}</div>
      <Button
        appearance="icon"
        label="New part"
        title="Make a custom tile from an empty board"
        onClick={() => editor.parts.request({ kind: 'create' })}
      >
        <Icon name="add" />
        New part
      </Button>
    </div>
  );
}

export function PartButton({ editable, tiles }: { editable: EditableBoard; tiles: readonly Tile[] }): JSX.Element | null {
  const editor = useEditor();
  if (tiles.length === 1 && tiles[0]?.type === 'custom')
    return <Button onClick={() => editor.perform({ kind: 'openPart' })}>Open part</Button>;
  if (tiles.length < 2 || !allowsParts(editable) || tiles.every(({ fixed }) => fixed)) return null;
  return <Button onClick={() => editor.perform({ kind: 'extractPart' })}>Extract to custom tile</Button>;
}
