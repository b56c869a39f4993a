import type { JSX } from 'preact';
import { SIZE_LIMITS, styleOfKind, VIEW_INFO, VIEW_KINDS, type ViewKind } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { Choice } from '../../../shared/toolkit';
import { useEditor } from '../common/editor-context';
import { CountField } from './fields';

const OPTIONS = [[undefined, 'Table only'] as const, ...VIEW_KINDS.map((kind) => [kind, VIEW_INFO[kind].title] as const)];

export function ViewsForm({ view: { views, testStreams, runnable } }: { view: BoardView }): JSX.Element {
  const { edits, run } = useEditor();
  // A view whose stream is gone is listed too, so that it can be removed.
  const streams = new Set(
    [...testStreams.in, ...testStreams.out, ...(run.test.value?.recorded ?? [])].slice(0, SIZE_LIMITS.views),
  );
  for (const { stream } of views) streams.add(stream);
  if (streams.size === 0) return <p class="aside">There are no streams to show yet.</p>;

  function choose(stream: string, kind: ViewKind | undefined): void {
    // A view that has an error is not among `views`, and must not go with the section.
    const isLast = views.length === 1 && runnable && !edits.arePending.value;
    if (kind) edits.setKey(['views', stream], styleOfKind(kind));
    else edits.setKey(isLast ? ['views'] : ['views', stream], null);
  }

  return (
    <>
      {[...streams].map((stream) => {
        const view = views.find((each) => each.stream === stream);
        return (
          <div key={stream} class="pair">
            <Choice label={`Show ${stream} as`} value={view?.as} options={OPTIONS} onChange={(kind) => choose(stream, kind)} />
            {view?.as === 'picture' && (
              <CountField
                label={`Width of ${stream}`}
                path={['views', stream, 'width']}
                value={view.width}
                least={1}
                most={SIZE_LIMITS.pictureWidth}
              />
            )}
          </div>
        );
      })}
    </>
  );
}
