import type { JSX } from 'preact';
import { DIRECTIONS, parseStream, valueText, type Direction, type Edit } from '../../../../src/model';
import type { BoardView, StreamView, TestView } from '../../../../src/protocol';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { keyEdit } from '../../model/state/edits';
import { EditField } from '../common/edit-field';
import { useEditor } from '../common/editor-context';
import { TestChooser } from '../panels/streams-pane';
import { NewStreams, Removable, streamJson } from './fields';

const KEYS = { in: 'inputs', out: 'outputs' } as const;
const ROLES = { in: 'input', out: 'expected' } as const;

const isFromSheet = (text: string): boolean => /[\t\r\n]/.test(text.trim());

function StreamField({
  index,
  direction,
  stream: { name, values },
}: {
  index: number;
  direction: Direction;
  stream: StreamView;
}): JSX.Element {
  const path = ['tests', index, KEYS[direction], name];
  function editFor(text: string): Edit | string {
    const parsed = parseStream(text, direction);
    return typeof parsed === 'string' ? parsed : keyEdit(path, streamJson(parsed));
  }
  const isSilent = useEditor().board.view.value?.limits.strict && direction === 'out';
  const label = `${name} ${ROLES[direction]}`;
  return (
    <Removable label={label} path={path}>
      <EditField
        label={label}
        value={Array.from(values, valueText).join(', ')}
        placeholder={isSilent ? 'Silence. Type, or paste values' : 'Type, or paste from a spreadsheet'}
        replacesAll={isFromSheet}
        editFor={editFor}
      />
    </Removable>
  );
}

function ListedTest({ chosen }: { chosen: TestView }): JSX.Element {
  const editor = useEditor();
  const { index } = chosen;
  const streams = { in: chosen.inputs, out: chosen.expected };
  return (
    <>
      <EditField
        label="Test name"
        value={chosen.name}
        editFor={(text) => keyEdit(['tests', index, 'name'], text.trim() || null)}
      />
      {DIRECTIONS.flatMap((direction) =>
        streams[direction].map((stream) => (
          <StreamField key={`${direction} ${stream.name}`} index={index} direction={direction} stream={stream} />
        )),
      )}
      <NewStreams
        verb="New"
        streams={streams}
        adding={(direction, name) => keyEdit(['tests', index, KEYS[direction], name], [])}
      />
      <Button onClick={() => editor.perform({ kind: 'recordOutputs' })}>Record outputs as expected</Button>
    </>
  );
}

export function TestsForm({ view }: { view: BoardView }): JSX.Element | null {
  const editor = useEditor();
  const chosen = editor.run.test.value;
  if (!chosen) return null;
  const isListed = chosen.index < view.listedTests;
  return (
    <>
      <div class="button-row">
        <TestChooser view={view} chosen={chosen} />
        <Button appearance="icon" label="Add a test" title="Add a test" onClick={() => editor.perform({ kind: 'addTest' })}>
          <Icon name="add" />
        </Button>
        <Button
          appearance="icon"
          label="Delete this test"
          title="Delete this test"
          unavailable={!isListed}
          onClick={() => editor.edits.setKey(['tests', chosen.index], null)}
        >
          <Icon name="remove" />
        </Button>
      </div>
      {isListed ? (
        <ListedTest key={chosen.index} chosen={chosen} />
      ) : (
        <p class="aside">Only listed tests can be edited here. Add one with the + button.</p>
      )}
    </>
  );
}
