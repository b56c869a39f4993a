import type { JSX } from 'preact';
import type { BoardView } from '../../src/protocol/to-view';
import { perform } from '../board/perform';
import { setKey } from '../editing';
import { Scoreboard } from '../panels/scoreboard';
import { Button, TextField } from '../panels/toolkit';
import { Group } from './fields';
import { Disagreements, GenerateForm } from './generate-form';
import { LimitsForm, ParForm, ShapeForm } from './rules-form';
import { TestsForm } from './tests-form';
import './author.css';

const setProse = (key: string) => (text: string) => setKey([key], text.trim() || null);

function setHints(text: string): undefined {
  const hints = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return setKey(['hints'], hints.length > 0 ? hints : null);
}

export function AuthorPane({ view }: { view: BoardView }): JSX.Element {
  const { title, author, description, hints } = view.statement;
  return (
    <section class="author-pane" aria-label="Edit puzzle">
      <header>
        <h1>Edit puzzle</h1>
        <Button appearance="primary" onClick={() => perform({ kind: 'toggleAuthoring' })}>
          Done
        </Button>
      </header>
      <Scoreboard view={view} />
      <Group title="Statement" open>
        <TextField label="Title" value={title} onCommit={setProse('title')} />
        <TextField label="Description" rows={3} value={description} onCommit={setProse('description')} />
        <TextField
          label="Hints, one a line"
          rows={2}
          value={hints.map((hint) => hint.replaceAll('\n', ' ')).join('\n')}
          onCommit={setHints}
        />
        <TextField label="Author" value={author} onCommit={setProse('author')} />
      </Group>
      <Group title="Tests" open>
        <TestsForm view={view} />
        <Disagreements view={view} />
      </Group>
      <Group title="Generated tests">
        <GenerateForm view={view} />
      </Group>
      <Group title="Board" open>
        <ShapeForm view={view} />
        <p class="aside">To make tiles part of the puzzle, select them and tick Fixed.</p>
      </Group>
      <Group title="Limits">
        <LimitsForm view={view} />
      </Group>
      <Group title="Par">
        <ParForm view={view} />
      </Group>
    </section>
  );
}
