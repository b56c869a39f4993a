import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { grouped } from '../../../../src/base';
import { VIEW_INFO, type ViewStyle } from '../../../../src/model';
import { Icon, type IconName } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { pageAround, positionAfterKey, type Arrangement, type Page } from '../../model/stream-views/pages';
import type { Track } from '../../model/stream-views/track';
import { contentText, positionText, progressText } from '../../model/stream-views/wording';
import { useEditor } from '../common/editor-context';

export interface ViewProps {
  readonly track: Track;
  /** The most that the drawing may take. */
  readonly room: { readonly width: number; readonly height: number };
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly pressed?: boolean;
  readonly unavailable?: boolean;
  readonly onClick: () => void;
}

export const Tool = ({ icon, label, ...rest }: ToolProps): JSX.Element => (
  <Button appearance="icon" label={label} title={label} {...rest}>
    <Icon name={icon} />
  </Button>
);

interface FrameProps {
  readonly track: Track;
  readonly style: ViewStyle;
  readonly arrangement: Arrangement;
  /** `cursor` is the position that the pointer or the keyboard is on. */
  readonly draw: (page: Page, cursor: number | undefined) => ComponentChildren;
  readonly positionAt: (event: MouseEvent, page: Page) => number | undefined;
  readonly tools?: ComponentChildren;
}

/** What all views share: the page that follows the run, the cursor, asking why, and the words under the drawing. */
export function ViewFrame({ track, style, arrangement, draw, positionAt, tools }: FrameProps): JSX.Element {
  const { run, streamViews } = useEditor();
  const descriptionId = useId();
  const [hovered, setHovered] = useState<number>();
  const [usesKeys, setUsesKeys] = useState(false);
  // The player's place holds until the stream moves on.
  const [chosen, setChosen] = useState<{ position: number; atCount: number }>();
  const { length, pageLength } = arrangement;
  const { count, difference } = track;
  const wanted = chosen?.atCount === count ? chosen.position : (difference?.position ?? count - 1);
  const place = Math.max(0, Math.min(length - 1, wanted));
  const page = pageAround(place, pageLength);
  const isOnPage = hovered !== undefined && hovered >= page.start && hovered < Math.min(page.end, length);
  const cursor = isOnPage ? hovered : usesKeys && length > 0 ? place : undefined;
  const goTo = (position: number): void => setChosen({ position, atCount: count });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = positionAfterKey(event.key, place, arrangement);
    if (target !== undefined) goTo(target);
    else if (event.key === 'Enter' || event.key === ' ') streamViews.askWhy(track, place);
    else return;
    setUsesKeys(true);
    setHovered(undefined);
    event.preventDefault();
    event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    const position = positionAt(event, page);
    if (position === undefined || position >= length) return;
    goTo(position);
    streamViews.askWhy(track, position);
  }

  // A screen reader would announce every frame.
  const isPlaying = run.isPlaying.value;
  const told = cursor ?? difference?.position;
  const isFault = told !== undefined && told === difference?.position;
  const caption = told === undefined ? progressText(track, style) : positionText(track, told, style);
  return (
    <>
      <div
        class={`drawing as-${style.as}${isOnPage ? ' pointed' : ''}`}
        role="slider"
        tabIndex={0}
        aria-label={`${VIEW_INFO[style.as].title} of ${track.stream}`}
        aria-valuemin={1}
        aria-valuemax={Math.max(1, length)}
        aria-valuenow={isPlaying ? 1 : place + 1}
        aria-valuetext={isPlaying ? 'Playing' : positionText(track, place, style)}
        aria-describedby={descriptionId}
        onKeyDown={onKeyDown}
        onClick={onClick}
        onPointerMove={style.as === 'number' ? undefined : (event) => setHovered(positionAt(event, page))}
        onPointerLeave={() => setHovered(undefined)}
        onFocus={({ currentTarget }) => setUsesKeys(currentTarget.matches(':focus-visible'))}
        onBlur={() => setUsesKeys(false)}
      >
        {draw(page, cursor)}
      </div>
      <span id={descriptionId} hidden>
        {!isPlaying && `${contentText(track, page, style)} ${progressText(track, style)}. Enter asks why.`}
      </span>
      <footer>
        <p class="aside caption">
          {isFault ? (
            <button class="link wrong" title="Why?" onClick={() => streamViews.askWhy(track, told)}>{`✗ ${caption}`}</button>
          ) : (
            caption
          )}
        </p>
        {tools}
      </footer>
      {pageLength < length && (
        <div class="pager aside">
          <Tool icon="earlier" label="Earlier values" unavailable={page.start === 0} onClick={() => goTo(page.start - 1)} />
          {`${grouped(page.start + 1)} to ${grouped(Math.min(length, page.end))}`}
          <Tool icon="collapsed" label="Later values" unavailable={page.end >= length} onClick={() => goTo(page.end)} />
        </div>
      )}
    </>
  );
}
