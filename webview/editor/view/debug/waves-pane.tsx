import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { valueText } from '../../../../src/model';
import { pathName, samePin, type Pin } from '../../../../src/run';
import { shortValue } from '../../../../src/scene';
import { Icon, type IconName } from '../../../shared/icon';
import { onResize } from '../../../shared/resize';
import { Button } from '../../../shared/toolkit';
import type { Editor } from '../../model/editor';
import type { Waves } from '../../model/features/waveforms';
import { useEditor } from '../common/editor-context';
import { ROW_HEIGHT, Ruler, Wave } from './wave-plot';

const ZOOM_STEP = 1.6;

function nameOf(editor: Editor, pin: Pin): string {
  if ('stream' in pin) return `${pin.stream} ${pin.direction}put`;
  const { pins, pinTitles } = editor.run.marks.value;
  return `${pinTitles[pins.findIndex((other) => samePin(pin, other))] ?? 'Tile'} ${pathName(pin.path)}`;
}

interface Row {
  readonly pin: Pin;
  readonly lane: number;
  readonly values: readonly number[];
}

function rowsOf(pin: Pin, known: Waves | undefined): Row[] {
  const lanes = known?.lanes[known.pins.findIndex((other) => samePin(pin, other))] ?? [[]];
  return lanes.map((values, lane) => ({ pin, lane, values: [...values] }));
}

function PinRow({ row: { pin, lane }, value }: { row: Row; value: number | undefined }): JSX.Element {
  const editor = useEditor();
  const name = lane > 0 ? `${nameOf(editor, pin)} ${lane + 1}` : nameOf(editor, pin);
  return (
    <li>
      <span class="name" title={name}>
        {name}
      </span>{' '}
      <code title={value === undefined ? undefined : valueText(value)}>{value === undefined ? '' : shortValue(value)}</code>
      <Button appearance="icon" label={`Unpin ${name}`} title="Unpin" onClick={() => editor.waveforms.togglePins([pin])}>
        <Icon name="close" />
      </Button>
    </li>
  );
}

function Plot({ rows, from }: { rows: readonly Row[]; from: number }): JSX.Element {
  const editor = useEditor();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => onResize(box.current, ({ width }) => (editor.waveforms.plotWidth.value = width)), []);
  const width = editor.waveforms.cycleWidth.value;
  const cycles = editor.waveforms.cyclesInView.value;
  const height = (rows.length + 1) * ROW_HEIGHT;
  const drawn = useMemo(
    () => rows.map(({ values }, row) => <Wave key={row} values={values} width={width} row={row} />),
    [rows, width],
  );
  const { cycle = 0, end } = editor.run.frame.value ?? {};
  const band = (at: number, kind: string): JSX.Element => (
    <rect class={kind} x={(at - from) * width} width={Math.max(2, width)} height={height} />
  );

  const scrub = ({ buttons, clientX }: PointerEvent): void => {
    const at = from + Math.min(cycles - 1, Math.floor((clientX - (box.current?.getBoundingClientRect().left ?? 0)) / width));
    if (buttons === 1 && at !== cycle) editor.host.send({ kind: 'seek', cycle: Math.max(from, at) });
  };
  const wheel = (event: WheelEvent): void => {
    const across = event.shiftKey ? event.deltaY || event.deltaX : event.deltaX;
    if (event.ctrlKey || event.metaKey) editor.waveforms.zoomBy(Math.exp(-event.deltaY * 0.004));
    else if (across !== 0) editor.waveforms.scrollBy(across);
    else return;
    event.preventDefault();
  };
  return (
    <div class="plot" ref={box} onPointerDown={scrub} onPointerMove={scrub} onWheel={wheel}>
      <svg height={height} aria-hidden="true">
        {end?.failed && band(end.cycle, 'failure')}
        {band(cycle, 'now')}
        <Ruler from={from} cycles={cycles} width={width} />
        {drawn}
      </svg>
    </div>
  );
}

function ZoomButton({ label, icon, factor }: { label: string; icon: IconName; factor: number }): JSX.Element {
  const { waveforms } = useEditor();
  return (
    <Button appearance="icon" label={label} title={`${label} (Ctrl+wheel)`} onClick={() => waveforms.zoomBy(factor)}>
      <Icon name={icon} />
    </Button>
  );
}

function Pane(): JSX.Element {
  const editor = useEditor();
  const { pins } = editor.run.marks.value;
  const known = editor.waveforms.waves.value;
  const rows = useMemo(() => pins.flatMap((pin) => rowsOf(pin, known)), [pins, known]);
  const from = known?.from ?? 1;
  const cycle = editor.run.frame.value?.cycle ?? 0;
  return (
    <div class="waves" role="region" aria-label="Waveforms">
      <div class="pins">
        <div class="button-row">
          <ZoomButton label="Show more cycles" icon="zoomOut" factor={1 / ZOOM_STEP} />
          <ZoomButton label="Show fewer cycles" icon="zoomIn" factor={ZOOM_STEP} />
          <Button
            appearance="icon"
            label="Export as CSV"
            title="Export as CSV"
            onClick={() => editor.perform({ kind: 'exportCsv' })}
          >
            CSV
          </Button>
          <Button
            appearance="icon"
            label="Export as VCD"
            title="Export as VCD"
            onClick={() => editor.perform({ kind: 'exportVcd' })}
          >
            VCD
          </Button>
        </div>
        <ul>
          {rows.map((row) => (
            <PinRow key={JSON.stringify([row.pin, row.lane])} row={row} value={row.values[cycle - from]} />
          ))}
        </ul>
      </div>
      <Plot rows={rows} from={from} />
    </div>
  );
}

export const WavesPane = (): JSX.Element | null => (useEditor().waveforms.areShown.value ? <Pane /> : null);
