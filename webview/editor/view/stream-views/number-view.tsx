import type { JSX } from 'preact';
import { isValid, NA, valueText } from '../../../../src/model';
import { lengthOf, valueAt, type Track } from '../../model/stream-views/track';
import { ViewFrame, type ViewProps } from './view-frame';

const LARGEST_FONT = 34;
/** Of a monospaced character, as a share of the font's size. */
const CHARACTER_WIDTH = 0.62;

/** The first difference, or else the latest value, looking past the gaps of an input. */
function positionToShow(track: Track): number {
  let position = track.difference?.position ?? track.count - 1;
  while (track.direction === 'in' && position > 0 && !isValid(valueAt(track, position) ?? NA)) position--;
  return position;
}

function Figure({ track, position, width }: { track: Track; position: number; width: number }): JSX.Element {
  const value = valueAt(track, position);
  const wanted = track.expected?.[Math.max(0, position)];
  const differs = position === track.difference?.position;
  const text = (differs ? '✗ ' : '') + (value === undefined ? '–' : valueText(value));
  const fontSize = `${Math.min(LARGEST_FONT, width / ((text.length + 1) * CHARACTER_WIDTH))}px`;
  return (
    <>
      <div class={differs ? 'figure wrong' : 'figure'} style={{ fontSize }}>
        {text}
      </div>
      {track.expected && <div class="aside">{`expected ${wanted === undefined ? 'nothing' : valueText(wanted)}`}</div>}
    </>
  );
}

export function NumberView({ track, room }: ViewProps): JSX.Element {
  const latest = positionToShow(track);
  const length = Math.max(track.count, lengthOf(track));
  return (
    <ViewFrame
      track={track}
      style={{ as: 'number' }}
      arrangement={{ length, rowLength: 1, pageLength: Math.max(1, length) }}
      positionAt={() => (latest < 0 ? undefined : latest)}
      draw={(_page, cursor) => <Figure track={track} position={cursor ?? latest} width={room.width} />}
    />
  );
}
