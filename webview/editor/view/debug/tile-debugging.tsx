import type { JSX } from 'preact';
import { cellId, cellOf, propertyOf, type Tile } from '../../../../src/model';
import { samePath, type DataBreakpoint, type Rules } from '../../../../src/run';
import { Checkbox, TextField } from '../../../shared/toolkit';
import { ActionButton } from '../common/action-button';
import { useEditor } from '../common/editor-context';

const FIELDS: readonly (readonly [keyof Rules, string, string])[] = [
  ['condition', 'Condition', 'value > 10 && cycle > 5'],
  ['hitCondition', 'Hit count', '5, == 5 or % 5'],
  ['logMessage', 'Log message', 'made {value} in {cycle}'],
];

function Watch({ tile, of, label }: { tile: Tile; of: DataBreakpoint['of']; label: string }): JSX.Element {
  const editor = useEditor();
  const path = editor.board.pathTo(tile);
  const isSet = editor.run.marks.value.watches.some((watch) => watch.of === of && samePath(watch.path, path));
  return <Checkbox label={label} value={isSet} onChange={(on) => editor.host.send({ kind: 'setWatch', path, of, on })} />;
}

export function TileDebugging({ tile }: { tile: Tile }): JSX.Element {
  const editor = useEditor();
  const breakpoint = editor.run.marks.value.breakpoints.find(([cell]) => cell === cellId(tile))?.[1];
  const setRule =
    (rule: keyof Rules) =>
    (text: string): undefined => {
      editor.host.send({ kind: 'setBreakpoints', cells: [cellOf(tile)], rules: { ...breakpoint, [rule]: text || undefined } });
    };
  return (
    <div class="tile-debugging" role="group" aria-label="Debugging">
      <div class="button-row">
        <h3>Debug</h3>
        {tile.type === 'custom' && <ActionButton kind="enter" icon="enter" />}
        <ActionButton kind="why" icon="why" unavailable={!editor.run.isUnderWay.value} />
        <ActionButton kind="togglePin" icon="pin" pressed={editor.waveforms.isPinned({ path: editor.board.pathTo(tile) })} />
        <ActionButton kind="toggleBreakpoint" icon={breakpoint ? 'breakpoint' : 'noBreakpoint'} pressed={!!breakpoint} />
      </div>
      {breakpoint &&
        FIELDS.map(([rule, label, example]) => (
          <TextField key={rule} label={label} placeholder={example} value={breakpoint[rule] ?? ''} onCommit={setRule(rule)} />
        ))}
      {breakpoint?.fault && (
        <p class="field-error" role="alert">
          {breakpoint.fault}
        </p>
      )}
      <Watch tile={tile} of="value" label="Stop if value changes" />
      {propertyOf(tile, 'keep') && <Watch tile={tile} of="kept" label="Stop if kept changes" />}
    </div>
  );
}
