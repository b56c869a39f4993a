import type { JSX } from 'preact';
import {
  CATALOG,
  cellName,
  FORBIDDABLE,
  MEASURES,
  parseInteger,
  PROPERTIES,
  SIZE_LIMITS,
  SLOWEST_SPEED,
  TILE_TYPES,
  type Edit,
  type Limits,
  type PropertyName,
  type TileType,
} from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { Button, Checkbox, Choice } from '../../../shared/toolkit';
import { keyEdit } from '../../model/state/edits';
import { EditField } from '../common/edit-field';
import { useEditor } from '../common/editor-context';
import { CountField, Group } from './fields';

const SHAPES = [
  ['edgeless', 'No edge'],
  ['hexagon', 'Hexagon'],
  ['rectangle', 'Rectangle'],
] as const;
const FIRST_OUTLINES = { edgeless: {}, hexagon: { radius: 3 }, rectangle: { width: 7, height: 5 } };

export function ShapeForm({ view: { shape } }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  const { outline, holes } = shape;
  const reshape = (kind: keyof typeof FIRST_OUTLINES): void =>
    editor.edits.setKey(
      ['board'],
      kind === 'edgeless' && holes.length === 0
        ? null
        : { ...FIRST_OUTLINES[kind], ...(holes.length > 0 && { holes: holes.map(cellName) }) },
    );
  const most = SIZE_LIMITS.coordinate;
  return (
    <>
      <Choice
        label="Shape"
        value={!outline ? 'edgeless' : 'radius' in outline ? 'hexagon' : 'rectangle'}
        options={SHAPES}
        onChange={reshape}
      />
      {outline && 'radius' in outline && (
        <CountField label="Radius" path={['board', 'radius']} value={outline.radius} most={most} />
      )}
      {outline && 'width' in outline && (
        <div class="pair">
          <CountField label="Width" path={['board', 'width']} value={outline.width} least={1} most={most} />
          <CountField label="Height" path={['board', 'height']} value={outline.height} least={1} most={most} />
        </div>
      )}
      <Button
        appearance={editor.hand.holds('hole') ? 'primary' : 'secondary'}
        pressed={editor.hand.holds('hole')}
        onClick={() => editor.hand.toggle('hole')}
      >
        Make or fill holes
      </Button>
    </>
  );
}

function AllowanceField({ type, value }: { type: TileType; value: number | 'unlimited' | undefined }): JSX.Element {
  function editFor(text: string): Edit | string {
    if (/^\s*(∞|\*|unlimited|any)\s*$/i.test(text)) return keyEdit(['limits', 'tiles', type], 'unlimited');
    const count = text.trim() ? parseInteger(text, 0) : null;
    return typeof count === 'string' ? count : keyEdit(['limits', 'tiles', type], count);
  }
  return (
    <div>
      <EditField label={CATALOG[type].title} value={String(value ?? '')} placeholder="None" editFor={editFor} />
    </div>
  );
}

function ForbiddenProperties({ limits: { forbid = [], forbidsByFormat } }: { limits: Limits }): JSX.Element {
  const editor = useEditor();
  function setForbidden(name: PropertyName, on: boolean): void {
    const names = on ? [...forbid, name] : forbid.filter((other) => other !== name);
    editor.edits.setKey(['limits', 'forbid'], names.length > 0 ? names : null);
  }
  return (
    <Group title={forbid.length > 0 ? `Forbidden properties (${forbid.length})` : 'Forbidden properties'}>
      {forbidsByFormat && (
        <p class="aside">Format 1 forbids the two that are ticked. A change here raises the file to format 2.</p>
      )}
      {FORBIDDABLE.map((name) => (
        <div key={name} title={PROPERTIES[name].help}>
          <Checkbox label={PROPERTIES[name].label} value={forbid.includes(name)} onChange={(on) => setForbidden(name, on)} />
        </div>
      ))}
    </Group>
  );
}

export function LimitsForm({ view: { limits, usage } }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  const { tiles, total, ports, speed, cycles } = limits;
  // Starting from what is on the board, so that turning this on breaks nothing.
  const restrict = (on: boolean): void =>
    editor.edits.setKey(['limits', 'tiles'], on ? { ...Object.fromEntries(usage), equal: 'unlimited' } : null);
  return (
    <>
      <div class="pair">
        <CountField label="Tiles in all" path={['limits', 'total']} value={total} empty="Any" />
        <CountField
          label="Cycle limit"
          path={['limits', 'cycles']}
          value={cycles}
          least={1}
          most={SIZE_LIMITS.cycles}
          empty="10000"
        />
        <CountField label="In ports" path={['limits', 'ports', 'in']} value={ports.in} most={6} empty="Any" />
        <CountField label="Out ports" path={['limits', 'ports', 'out']} value={ports.out} most={6} empty="Any" />
        <CountField label="Highest speed" path={['limits', 'speed']} value={speed} least={1} most={SLOWEST_SPEED} empty="Any" />
      </div>
      <div title="A value beyond the end of an expected stream fails the test, and an empty stream expects silence.">
        <Checkbox
          label="Strict outputs"
          value={!!limits.strict}
          onChange={(on) => editor.edits.setKey(['limits', 'strict'], on || null)}
        />
      </div>
      <Checkbox label="Limit each type" value={!!tiles} onChange={restrict} />
      {tiles && <p class="aside">A number, or “unlimited”.</p>}
      {tiles && (
        <div class="pair">
          {TILE_TYPES.map((type) => (
            <AllowanceField key={type} type={type} value={tiles[type]} />
          ))}
        </div>
      )}
      <ForbiddenProperties limits={limits} />
    </>
  );
}

export function ParForm({ view: { par } }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  const { shown, stale } = editor.run.standing.value;
  const score = shown?.kind === 'passed' && !stale ? shown.score : undefined;
  return (
    <>
      <div class="pair">
        {MEASURES.map((name) => (
          <CountField key={name} label={`Par ${name}`} path={['par', name]} value={par[name]} empty="None" />
        ))}
      </div>
      <Button
        unavailable={!score}
        title="Available while the board passes"
        onClick={() => editor.edits.setKey(['par'], { ...score })}
      >
        Use this board's score
      </Button>
    </>
  );
}
