import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIRECTIONS, type Direction } from '../../src/board/hex';
import { isValid, valueText } from '../../src/board/value';
import { parseStream } from '../../src/intent/stream-text';
import type { BoardView, StreamView, TestView } from '../../src/protocol/to-view';
import { perform } from '../board/perform';
import { setKey } from '../editing';
import { Icon } from '../panels/icon';
import { TestChooser } from '../panels/streams-pane';
import { Button, TextField } from '../panels/toolkit';
import { test } from '../state';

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
  function commit(text: string): string | undefined {
    const parsed = parseStream(text, direction);
    return typeof parsed === 'string'
      ? parsed
      : setKey(
          path,
          parsed.map((value) => (isValid(value) ? value : 'NA')),
        );
  }
  const label = `${name} ${ROLES[direction]}`;
  return (
    <div class="with-button">
      <div>
        <TextField
          label={label}
          value={Array.from(values, valueText).join(', ')}
          placeholder="Type, or paste from a spreadsheet"
          replacesAll={isFromSheet}
          onCommit={commit}
        />
      </div>
      <Button appearance="icon" label={`Remove ${label}`} title="Remove this stream" onClick={() => setKey(path, null)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}

function ListedTest({ chosen }: { chosen: TestView }): JSX.Element {
  const { index } = chosen;
  const streams = { in: chosen.inputs, out: chosen.expected };
  const [added, setAdded] = useState(0);
  const addStream =
    (direction: Direction) =>
    (text: string): string | undefined => {
      const name = text.trim();
      if (streams[direction].some((stream) => stream.name.toLowerCase() === name.toLowerCase()))
        return 'This test has that stream already.';
      setAdded(added + 1);
      return name ? setKey(['tests', index, KEYS[direction], name], []) : undefined;
    };
  return (
    <>
      <TextField
        label="Test name"
        value={chosen.name}
        onCommit={(text) => setKey(['tests', index, 'name'], text.trim() || null)}
      />
      {DIRECTIONS.flatMap((direction) =>
        streams[direction].map((stream) => (
          <StreamField key={`${direction} ${stream.name}`} index={index} direction={direction} stream={stream} />
        )),
      )}
      {/* Keyed, so that the fields are empty again after each use. */}
      <div key={added} class="pair">
        {DIRECTIONS.map((direction) => (
          <div key={direction}>
            <TextField label={`New ${direction}put`} value="" placeholder="Name" onCommit={addStream(direction)} />
          </div>
        ))}
      </div>
      <Button onClick={() => perform({ kind: 'recordOutputs' })}>Record outputs as expected</Button>
    </>
  );
}

export function TestsForm({ view }: { view: BoardView }): JSX.Element | null {
  const chosen = test.value;
  if (!chosen) return null;
  const isListed = chosen.index < view.listedTests;
  return (
    <>
      <div class="button-row">
        <TestChooser view={view} chosen={chosen} />
        <Button appearance="icon" label="Add a test" title="Add a test" onClick={() => perform({ kind: 'addTest' })}>
          <Icon name="add" />
        </Button>
        <Button
          appearance="icon"
          label="Delete this test"
          title="Delete this test"
          unavailable={!isListed}
          onClick={() => setKey(['tests', chosen.index], null)}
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
