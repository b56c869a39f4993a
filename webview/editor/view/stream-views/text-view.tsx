import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { glyphOf, NEW_LINE } from '../../model/stream-views/characters';
import type { Page } from '../../model/stream-views/pages';
import { lengthOf, valueAt, type Track } from '../../model/stream-views/track';
import { revealInParent } from './reveal';
import { ViewFrame, type ViewProps } from './view-frame';

const CHARACTERS_A_PAGE = 250;

function character(track: Track, position: number, cursor: number | undefined): JSX.Element {
  const got = valueAt(track, position);
  const wanted = track.expected?.[position];
  const value = got ?? wanted ?? NaN;
  const { text, isStandIn } = glyphOf(value);
  const differs = position === track.difference?.position;
  const kinds = [
    got === undefined && 'awaited',
    isStandIn && 'stand-in',
    position === track.count - 1 && 'latest',
    position === cursor && 'cursor',
    differs && 'difference',
  ];
  // The expected text keeps its lines, whatever has come in its place.
  const lineEnd = (wanted ?? value) === NEW_LINE ? '\n' : '';
  return (
    <span key={position % CHARACTERS_A_PAGE} class={kinds.filter(Boolean).join(' ')} data-position={position}>
      {differs && got !== undefined ? (
        <>
          <s>{text}</s>
          {wanted !== undefined && <span class="awaited">{glyphOf(wanted).text}</span>}
          {lineEnd}
        </>
      ) : (
        text + lineEnd
      )}
    </span>
  );
}

function Characters({ track, page, cursor }: { track: Track; page: Page; cursor?: number }): JSX.Element {
  const paper = useRef<HTMLDivElement>(null);
  const followed = cursor ?? track.difference?.position ?? track.count - 1;
  useLayoutEffect(() => {
    const span = paper.current?.children[Math.max(0, followed - page.start)];
    if (span) revealInParent(span);
  }, [followed, page.start]);
  const length = Math.min(page.end, lengthOf(track)) - page.start;
  return (
    <div class={lengthOf(track) > CHARACTERS_A_PAGE ? 'paper paged' : 'paper'} ref={paper} tabIndex={-1}>
      {Array.from({ length }, (_, offset) => character(track, page.start + offset, cursor))}
    </div>
  );
}

function positionAt({ target }: MouseEvent): number | undefined {
  const position = target instanceof Element ? target.closest('[data-position]')?.getAttribute('data-position') : undefined;
  return position ? Number(position) : undefined;
}

export function TextView({ track }: ViewProps): JSX.Element {
  return (
    <ViewFrame
      track={track}
      style={{ as: 'text' }}
      arrangement={{ length: lengthOf(track), rowLength: 1, pageLength: CHARACTERS_A_PAGE }}
      positionAt={positionAt}
      draw={(page, cursor) => <Characters track={track} page={page} cursor={cursor} />}
    />
  );
}
