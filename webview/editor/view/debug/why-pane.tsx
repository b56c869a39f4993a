import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { grouped } from '../../../../src/base';
import { NA, PORT_NAMES, tileTitle, valueText, type Port } from '../../../../src/model';
import { pathName, samePath, type Step } from '../../../../src/run';
import { shortValue } from '../../../../src/scene';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';

const ROWS_AT_A_TIME = 100;
const DEEPEST_INDENT = 8;

interface Row {
  readonly index: number;
  readonly depth: number;
  readonly port?: Port;
  /** One of several causes, as opposed to the next in a chain. */
  readonly branch?: boolean;
  readonly repeated?: boolean;
}

/** Depth first. Only a fork indents, so that a long wire does not run off the pane, and a step unfolds only once. */
function rowsOf(steps: readonly Step[], folded: ReadonlySet<number>, most: number): Row[] {
  const rows: Row[] = [];
  const waiting: Row[] = [{ index: 0, depth: 0 }];
  const seen = new Set<number>();
  while (rows.length <= most) {
    const row = waiting.pop();
    if (!row) break;
    const { index, depth } = row;
    const { causes = [], path = [] } = steps[index] ?? {};
    rows.push({ ...row, repeated: seen.has(index) });
    if (seen.has(index) || folded.has(index)) continue;
    seen.add(index);
    for (const { step, link } of causes.toReversed()) {
      const branch = causes.length > 1 && !(!link && samePath(steps[step]?.path ?? [], path));
      waiting.push({ index: step, depth: depth + Number(branch), port: link?.port, branch });
    }
  }
  return rows;
}

function StepRow({ step, row, folded, onFold }: { step: Step; row: Row; folded: boolean; onFold: () => void }): JSX.Element {
  const editor = useEditor();
  const { path, cycle, text, causes } = step;
  const value = step.value ?? NA;
  const here = editor.run.frame.value?.cycle === cycle && samePath(path, editor.board.pathTo(editor.selection.cursor.value));
  return (
    <li class={row.branch ? 'branch' : ''} aria-level={row.depth + 1} style={{ '--depth': Math.min(DEEPEST_INDENT, row.depth) }}>
      {causes.length > 1 && !row.repeated && (
        <button class="link fold" aria-label="Causes" aria-expanded={!folded} onClick={onFold}>
          <Icon name={folded ? 'collapsed' : 'expanded'} />
        </button>
      )}
      <button class="link step" aria-current={here} onClick={() => editor.explanation.goTo(step)}>
        <span class="what">
          <code class={step.value === null ? 'missing' : ''} title={valueText(value)}>
            {shortValue(value)}
          </code>{' '}
          <span>
            <b>{step.wire && !step.label ? 'Wire' : tileTitle(step)}</b> {pathName(path)}
            {row.branch && row.port !== undefined && <span class="aside"> by {PORT_NAMES[row.port]}</span>}
          </span>{' '}
          <span class="aside when">cycle {grouped(cycle)}</span>
        </span>{' '}
        <span class="aside">{row.repeated ? 'As above.' : text}</span>
      </button>
      {text === undefined && (
        <button class="link further" onClick={() => editor.host.send({ kind: 'why', path, cycle })}>
          Go on from here
        </button>
      )}
    </li>
  );
}

export function WhyPane(): JSX.Element {
  const editor = useEditor();
  const steps = editor.explanation.steps.value ?? [];
  const [folded, setFolded] = useState<ReadonlySet<number>>(new Set());
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  useLayoutEffect(() => {
    setFolded(new Set());
    setMost(ROWS_AT_A_TIME);
  }, [steps]);
  const rows = useMemo(() => rowsOf(steps, folded, most), [steps, folded, most]);
  const fold = (index: number): void =>
    setFolded(new Set(folded.has(index) ? [...folded].filter((other) => other !== index) : [...folded, index]));
  const close = (): void => {
    editor.explanation.close();
    focusBoard();
  };
  return (
    <section class="why-pane" aria-label="Why">
      <header>
        <h1 aria-live="polite">Why {valueText(steps[0]?.value ?? NA)}?</h1>
        <Button appearance="icon" label="Close" title="Close (Esc)" onClick={close}>
          <Icon name="close" />
        </Button>
      </header>
      <ul>
        {rows.slice(0, most).map((row, place) => (
          <StepRow key={place} step={steps[row.index]!} row={row} folded={folded.has(row.index)} onFold={() => fold(row.index)} />
        ))}
      </ul>
      {rows.length > most && <Button onClick={() => setMost(2 * most)}>Show more</Button>}
    </section>
  );
}
