import type { JSX } from 'preact';
import { cellId, type Edit } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { keyEdit } from '../../model/state/edits';
import { EditField } from '../common/edit-field';
import { useEditor } from '../common/editor-context';
import { Scoreboard } from '../panels/scoreboard';
import { Group } from './fields';
import { Disagreements, GenerateForm } from './generate-form';
import { LimitsForm, ParForm, ShapeForm } from './rules-form';
import { TestsForm } from './tests-form';
import { ViewsForm } from './views-form';
import './author.css';

const proseEdit = (key: string) => (text: string) => keyEdit([key], text.trim() || null);

function hintsEdit(text: string): Edit {
  const hints = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return keyEdit(['hints'], hints.length > 0 ? hints : null);
}

/** No player can mend these. */
function FixedTileProblems({ view: { tiles, problems } }: { view: BoardView }): JSX.Element {
  const fixed = new Set(tiles.filter((tile) => tile.fixed).map(cellId));
  const own = problems.filter(({ cell }) => cell !== undefined && fixed.has(cell));
  return (
    <div aria-live="polite">
      {own.map(({ severity, message }) => (
        <p key={message} class="problem">
          <Icon name={severity} />
          <span>{message}</span>
        </p>
      ))}
    </div>
  );
}

export function AuthorPane({ view }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  const { title, author, description, hints } = view.statement;
  return (
    <section class="author-pane" aria-label="Edit puzzle">
      <header>
        <h1>Edit puzzle</h1>
        <Button appearance="primary" onClick={() => editor.perform({ kind: 'toggleAuthoring' })}>
          Done
        </Button>
      </header>
      <Scoreboard view={view} />
      <FixedTileProblems view={view} />
      <Group title="Statement" open>
        <EditField label="Title" value={title} editFor={proseEdit('title')} />
        <EditField label="Description" rows={3} value={description} editFor={proseEdit('description')} />
        <EditField
          label="Hints, one a line"
          rows={2}
          value={hints.map((hint) => hint.replaceAll('\n', ' ')).join('\n')}
          editFor={hintsEdit}
        />
        <EditField label="Author" value={author} editFor={proseEdit('author')} />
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
      <Group title="Views">
        <ViewsForm view={view} />
      </Group>
      <Group title="Par">
        <ParForm view={view} />
      </Group>
    </section>
  );
}
