import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PaneName } from '../../model/features/panes';
import type { Pane } from './pane-stack';

export function scrollToPane(name: PaneName): void {
  document.getElementById(`pane-${name}`)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Panes side by side, one in view at a time. They scroll and are not hidden, so that Tab and a swipe reach them too. */
export function PaneRow({ list }: { list: readonly Pane[] }): JSX.Element {
  const [current, setCurrent] = useState(0);
  return (
    <>
      <nav class="pane-tabs" aria-label="Panes">
        {list.map(({ name, title }, index) => (
          <button
            key={name}
            class="link"
            aria-label={`${title} pane`}
            aria-current={index === current}
            onClick={() => scrollToPane(name)}
          >
            {title}
          </button>
        ))}
      </nav>
      <div class="pane-row" onScroll={({ currentTarget: row }) => setCurrent(Math.round(row.scrollLeft / row.clientWidth))}>
        {list.map(({ name, content }) => (
          <div key={name} id={`pane-${name}`} class="pane">
            {content}
          </div>
        ))}
      </div>
    </>
  );
}
