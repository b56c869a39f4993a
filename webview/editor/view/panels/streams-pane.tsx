import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted, grouped } from '../../../../src/base';
import { isInteger, valueText } from '../../../../src/model';
import type { BoardView, TestView } from '../../../../src/protocol';
import { shortValue } from '../../../../src/scene';
import { Icon } from '../../../shared/icon';
import { onResize } from '../../../shared/resize';
import { Dropdown } from '../../../shared/toolkit';
import type { Output } from '../../model/state/shown-run';
import { useEditor } from '../common/editor-context';
import { ViewList } from '../stream-views/view-list';

interface Column {
  readonly stream: string;
  readonly role: 'input' | 'expected' | 'actual';
  readonly values: ArrayLike<number>;
  /** How many of the values there are in this cycle. */
  readonly length: number;
  /** Whether its end is shown, since nothing may follow. */
  readonly isClosed?: boolean;
  /** How a cell stands out, if it does. */
  readonly mark: (row: number) => 'read' | 'current' | 'right' | 'wrong' | undefined;
}

/** Must match the stylesheet: only the rows in view are rendered. */
const ROW_HEIGHT = 20;
const SPARE_ROWS = 6;
/** Browsers cap an element's height, and a stream can hold millions of values. */
const MOST_ROWS = 1_000_000;
const MOST_COLUMNS = 60;
/** Must match the stylesheet: what the table keeps under the views. */
const LEAST_TABLE_HEIGHT = 104;
const NARROWEST_SIDE_BY_SIDE = 360;

const keptOf = ({ values, count }: Output): number => Math.min(values.length, count);

function columnsOf(view: TestView, read: ReadonlyMap<string, number>, recorded: ReadonlyMap<string, Output>): Column[] {
  const inputs = view.inputs.map(({ name, values }): Column => {
    const count = read.get(name) ?? 0;
    return {
      stream: name,
      role: 'input',
      values,
      length: values.length,
      mark: (row) => (row === count - 1 ? 'current' : row < count ? 'read' : undefined),
    };
  });
  const expected = new Map(view.expected.map(({ name, values }) => [name, values]));
  const results = [...new Set([...expected.keys(), ...view.recorded])].flatMap((stream): Column[] => {
    const wanted = expected.get(stream);
    const output = recorded.get(stream);
    const actual: Column = {
      stream,
      role: 'actual',
      values: output?.values ?? [],
      length: output ? keptOf(output) : 0,
      mark: (row) => wanted && (row === output?.wrongAt ? 'wrong' : row < (output?.wrongAt ?? Infinity) ? 'right' : undefined),
    };
    return wanted
      ? [
          { stream, role: 'expected', values: wanted, length: wanted.length, isClosed: view.strict, mark: () => undefined },
          actual,
        ]
      : [actual];
  });
  return [...inputs, ...results].slice(0, MOST_COLUMNS);
}

function Heading({ column: { stream, role } }: { column: Column }): JSX.Element {
  const editor = useEditor();
  const pin = { direction: role === 'input' ? 'in' : 'out', stream } as const;
  const name = <b>{stream}</b>;
  return (
    <th scope="col" title={stream}>
      {role === 'expected' ? (
        name
      ) : (
        <button
          class="link"
          title={`Pin or unpin the waveform of ${stream}`}
          aria-pressed={editor.waveforms.isPinned(pin)}
          onClick={() => editor.waveforms.togglePins([pin])}
        >
          {name}
        </button>
      )}{' '}
      {role !== 'expected' && (
        <button
          class="link view-toggle"
          title={`Show or hide a view of ${stream}`}
          aria-label={`View ${pin.direction}put ${stream}`}
          aria-pressed={!!editor.streamViews.viewOf(pin)}
          onClick={() => editor.streamViews.toggle(pin)}
        >
          <Icon name="plot" />
        </button>
      )}
      {role}
    </th>
  );
}

function Cell({ column, row }: { column: Column; row: number }): JSX.Element {
  const editor = useEditor();
  const value = row < column.length ? column.values[row] : undefined;
  const why = (): void => editor.host.send({ kind: 'whyOutput', stream: column.stream, position: row });
  if (column.isClosed && row === column.length)
    return (
      <td class="read" title="Any value from here on fails the test.">
        {row === 0 ? 'silence' : 'end'}
      </td>
    );
  if (value === undefined) {
    const fault = column.role === 'actual' && editor.run.fault.value;
    if (!fault || fault.expected === undefined || fault.stream !== column.stream || fault.position !== row) return <td />;
    return (
      <td class="wrong">
        <button class="link" title="Why did nothing come?" onClick={why}>
          ✗ none
        </button>
      </td>
    );
  }
  const mark = column.mark(row);
  // A long Float would push the other columns out of view.
  const text = isInteger(value) ? valueText(value) : shortValue(value);
  const label = mark === 'wrong' ? `✗ ${text}` : text;
  return (
    <td class={mark} title={valueText(value)}>
      {column.role === 'actual' ? (
        <button class="link" title={`Why ${valueText(value)}?`} onClick={why}>
          {label}
        </button>
      ) : (
        label
      )}
    </td>
  );
}

function StreamTable({ view }: { view: TestView }): JSX.Element {
  const editor = useEditor();
  const scroller = useRef<HTMLDivElement>(null);
  const [, setScrolled] = useState(0);
  const place = useRef({ top: 0, latest: 0, test: -1, height: 0 }).current;
  const [height, setHeight] = useState(0);
  const columns = columnsOf(view, new Map(editor.run.frame.value?.read), editor.run.outputs.value);
  const rows = Math.min(MOST_ROWS, Math.max(0, ...columns.map(({ length, isClosed }) => length + Number(!!isClosed))));
  const recorded = [...editor.run.outputs.value.values()];
  const latest =
    recorded.find(({ wrongAt }) => wrongAt !== undefined)?.wrongAt ??
    recorded.reduce((most, output) => Math.max(most, keptOf(output) - 1), 0);

  const isEmpty = columns.length === 0;
  useLayoutEffect(() => onResize(scroller.current, (box) => setHeight(box.height)), [isEmpty]);

  // Follows the newest output, and leaves the player free to scroll while there is none. The rows of the new place are
  // rendered before it is scrolled to, so that a fast run lays the table out once a frame.
  if (place.latest !== latest || place.test !== view.index || height < place.height) {
    const top = Math.min(Math.max(place.top, (latest + 4) * ROW_HEIGHT - height), latest * ROW_HEIGHT);
    Object.assign(place, { top, latest, test: view.index });
  }
  place.height = height;
  // Scrolling lays the whole page out, so it waits until the table has been measured.
  const measured = height > 0 ? scroller.current : null;
  useLayoutEffect(() => {
    measured?.scrollTo({ top: place.top });
  }, [latest, view.index, height]);
  // Where not all columns fit, a run brings the outputs into view, and its reset the inputs.
  const hasRun = (editor.run.frame.value?.cycle ?? 0) > 0;
  useLayoutEffect(() => {
    measured?.scrollTo({ left: hasRun ? measured.scrollWidth : 0 });
  }, [hasRun, measured]);

  if (isEmpty) return <p class="aside">This board has no streams. Place an Out tile to record one.</p>;
  // Spare rows serve scrolling by hand, and a run would rewrite them in every frame.
  const spare = editor.run.frame.value?.playing ? 0 : SPARE_ROWS;
  const rendered = Math.ceil(height / ROW_HEIGHT) + 2 * spare;
  const first = Math.max(0, Math.min(rows - rendered, Math.floor(place.top / ROW_HEIGHT) - spare));
  const shown = Array.from({ length: Math.min(rendered, rows - first) }, (_, offset) => first + offset);
  const spacer = (count: number): JSX.Element | false =>
    count > 0 && <tr aria-hidden="true" style={{ height: `${count * ROW_HEIGHT}px` }} />;
  const unkept = [...editor.run.outputs.value].filter(([, { count, values }]) => count > values.length);
  return (
    <>
      <div
        class="stream-table"
        ref={scroller}
        tabIndex={0}
        onScroll={({ currentTarget }) => {
          place.top = currentTarget.scrollTop;
          setScrolled(place.top);
        }}
      >
        <table aria-label="Streams" aria-rowcount={rows + 1}>
          <thead>
            <tr>
              <th scope="col">#</th>
              {columns.map((column) => (
                <Heading key={`${column.role} ${column.stream}`} column={column} />
              ))}
            </tr>
          </thead>
          <tbody>
            {spacer(first)}
            {/* Keyed by place, so that a fast run rewrites the rows and makes no new ones. */}
            {shown.map((row, slot) => (
              <tr key={slot} aria-rowindex={row + 2}>
                <th scope="row">{row + 1}</th>
                {columns.map((column) => (
                  <Cell key={`${column.role} ${column.stream}`} column={column} row={row} />
                ))}
              </tr>
            ))}
            {spacer(rows - first - shown.length)}
          </tbody>
        </table>
      </div>
      {unkept.map(([name, { count, values }]) => (
        <p key={name} class="aside">{`${name} has ${counted(count, 'value')}; the first ${grouped(values.length)} are kept.`}</p>
      ))}
    </>
  );
}

export function TestChooser({ view, chosen }: { view: BoardView; chosen: TestView }): JSX.Element {
  const editor = useEditor();
  const options = view.testNames.map((name, index) => [index, name] as const);
  if (chosen.index >= options.length) options.push([chosen.index, chosen.name]);
  return (
    <Dropdown
      label="Test"
      value={chosen.index}
      options={options}
      onChange={(index) => editor.host.send({ kind: 'chooseTest', test: index })}
    />
  );
}

function ViewsAndTable({ view }: { view: TestView }): JSX.Element {
  const { streamViews } = useEditor();
  const body = useRef<HTMLDivElement>(null);
  const [{ width, height }, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => onResize(body.current, setBox), []);
  const isSideBySide = width >= NARROWEST_SIDE_BY_SIDE && width > height;
  return (
    <div class={isSideBySide ? 'streams side-by-side' : 'streams'} ref={body}>
      {streamViews.areShown.value && <ViewList height={isSideBySide ? height : height - LEAST_TABLE_HEIGHT} />}
      <div class="table-and-notes">
        <StreamTable view={view} />
      </div>
    </div>
  );
}

export function StreamsPane({ view }: { view: BoardView }): JSX.Element | null {
  const editor = useEditor();
  const chosen = editor.run.test.value;
  if (!chosen) return null;
  return (
    <section class="streams-pane" aria-label="Test">
      <header>
        <h2>Test</h2>
        <TestChooser view={view} chosen={chosen} />
      </header>
      <ViewsAndTable view={chosen} />
    </section>
  );
}
