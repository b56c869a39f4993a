import { Fragment, type ComponentChildren, type JSX } from 'preact';
import { Icon } from '../../../shared/icon';
import type { PaneName } from '../../model/features/panes';
import { useEditor } from '../common/editor-context';
import { Sash } from './sash';

export interface Pane {
  readonly name: PaneName;
  readonly title: string;
  readonly content: ComponentChildren;
}

const LEAST_HEIGHT = 72;

/** Panes one above the other. Each folds, and the last that is open takes the height that is left. */
export function PaneStack({ list }: { list: readonly Pane[] }): JSX.Element {
  const { panes } = useEditor();
  const filling = list.findLastIndex(({ name }) => !panes.isFolded(name));
  return (
    <>
      {list.map(({ name, title, content }, index) => {
        const isFolded = panes.isFolded(name);
        const size = name === 'test' ? undefined : name;
        const height = size && panes.layout.value.sizes[size];
        const state = isFolded ? 'folded' : index === filling ? 'filling' : height ? 'sized' : '';
        return (
          <Fragment key={name}>
            <div id={`pane-${name}`} class={`pane ${state}`} style={{ '--height': height && `${height}px` }}>
              <button
                class="link fold"
                aria-label={`${title} pane`}
                aria-expanded={!isFolded}
                title={isFolded ? 'Unfold' : 'Fold'}
                onClick={() => panes.toggle(name)}
              >
                <Icon name={isFolded ? 'collapsed' : 'expanded'} />
                {isFolded && title}
              </button>
              {!isFolded && content}
            </div>
            {size && index < filling && <Sash of={name} title={title} size={size} side="top" least={LEAST_HEIGHT} />}
          </Fragment>
        );
      })}
    </>
  );
}
