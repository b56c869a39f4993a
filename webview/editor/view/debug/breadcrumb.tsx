import { Fragment, type JSX } from 'preact';
import { cellName, partName } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { Icon } from '../../../shared/icon';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';

export function Breadcrumb({ view: { inside } }: { view: BoardView }): JSX.Element | null {
  const editor = useEditor();
  if (inside.length === 0) return null;
  const names = ['Board', ...inside.map((tile) => `${tile.label ?? partName(tile)} on ${cellName(tile)}`)];
  const goTo = (depth: number): void => {
    editor.debugging.leaveTo(depth);
    focusBoard();
  };
  return (
    <nav class="breadcrumb" aria-label="Custom tiles">
      {names.slice(0, -1).map((name, depth) => (
        <Fragment key={depth}>
          <button class="link" onClick={() => goTo(depth)}>
            {name}
          </button>
          <Icon name="collapsed" />
        </Fragment>
      ))}
      <strong aria-current="location">{names.at(-1)}</strong>
    </nav>
  );
}
