import { computed, signal } from '@preact/signals-core';
import { dequal } from 'dequal';
import { styleOfKind, type ViewKind, type ViewSetting, type ViewStyle } from '../../../../src/model';
import type { StreamView } from '../../../../src/protocol';
import type { EditorState } from '../state/editor-state';
import { inputTrack, outputTrack, streamsOf, type StreamName, type Track } from '../stream-views/track';

export interface OpenView extends StreamName {
  readonly style: ViewStyle;
  readonly isFromFile: boolean;
}

/** What the player has chosen in place of the file's view. It lapses when the file's view changes. */
interface Choice {
  /** Missing for a view that has been closed. */
  readonly style?: ViewStyle;
  readonly insteadOf?: ViewSetting;
}

export const viewKey = ({ direction, stream }: StreamName): string => `${direction} ${stream}`;

/** Which streams are shown as a plot, a picture, text or a number. Nothing here changes the file. */
export class StreamViews {
  private readonly choices = signal<ReadonlyMap<string, Choice>>(new Map());
  private readonly inFile = computed(() => new Map(this.state.board.view.value?.views.map((view) => [view.stream, view])));
  private readonly hasTimedOut = computed(() => {
    const fault = this.state.run.fault.value;
    return !!fault && fault.got === undefined;
  });

  /** Those of the file in its order, and then the player's own. */
  readonly open = computed((): OpenView[] => {
    const test = this.state.run.test.value;
    const order = [...this.inFile.value.keys()];
    const rank = ({ stream }: StreamName): number => (order.includes(stream) ? order.indexOf(stream) : order.length);
    return (test ? streamsOf(test) : []).flatMap((name) => this.viewOf(name) ?? []).sort((a, b) => rank(a) - rank(b));
  });
  readonly areShown = computed(() => this.open.value.length > 0);

  constructor(private readonly state: EditorState) {}

  viewOf({ stream, direction }: StreamName): OpenView | undefined {
    const written = this.inFile.value.get(stream);
    const choice = this.choices.value.get(viewKey({ stream, direction }));
    const style = choice && dequal(choice.insteadOf, written) ? choice.style : written;
    return style && { stream, direction, style, isFromFile: dequal(style, written) };
  }

  toggle(name: StreamName): void {
    this.choose(name, this.viewOf(name) ? undefined : (this.inFile.value.get(name.stream) ?? styleOfKind('plot')));
  }

  switchTo(name: StreamName, kind: ViewKind): void {
    if (this.viewOf(name)?.style.as === kind) return;
    const written = this.inFile.value.get(name.stream);
    this.choose(name, written?.as === kind ? written : styleOfKind(kind));
  }

  choose(name: StreamName, style: ViewStyle | undefined): void {
    this.choices.value = new Map(this.choices.value).set(viewKey(name), { style, insteadOf: this.inFile.value.get(name.stream) });
  }

  trackOf({ stream, direction }: StreamName): Track {
    const { test, frame, outputs } = this.state.run;
    const valuesIn = (streams: readonly StreamView[] = []): Float64Array | undefined =>
      streams.find(({ name }) => name === stream)?.values;
    if (direction === 'out')
      return outputTrack(stream, outputs.value.get(stream), valuesIn(test.value?.expected), this.hasTimedOut.value);
    return inputTrack(stream, valuesIn(test.value?.inputs) ?? [], new Map(frame.value?.read).get(stream) ?? 0);
  }

  /** Asking about any value that never came explains the first of them. */
  askWhy(name: StreamName, position: number): void {
    const { host, notice } = this.state;
    const { stream, direction, count, difference } = this.trackOf(name);
    if (position < count || difference?.kind === 'missing')
      host.send({ kind: direction === 'in' ? 'whyInput' : 'whyOutput', stream, position: Math.min(position, count) });
    else notice.tell(`This value has not been ${direction === 'in' ? 'read' : 'written'} yet.`);
  }
}
