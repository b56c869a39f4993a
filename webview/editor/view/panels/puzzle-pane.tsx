import type { JSX } from 'preact';
import type { BoardView } from '../../../../src/protocol';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { useEditor } from '../common/editor-context';
import { Scoreboard } from './scoreboard';

export function PuzzlePane({ view }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  const { title, author, description, hints } = view.statement;
  const credits = [author && `Puzzle by ${author}`, view.solutionAuthor && `Solution by ${view.solutionAuthor}`].filter(Boolean);
  return (
    <section class="puzzle-pane" aria-label="Puzzle">
      <header>
        <h1>{title || 'Untitled board'}</h1>
        {editor.modes.canAuthor.value && (
          <Button
            appearance="icon"
            label="Edit puzzle"
            title="Edit puzzle"
            onClick={() => editor.perform({ kind: 'toggleAuthoring' })}
          >
            <Icon name="edit" />
          </Button>
        )}
      </header>
      {credits.length > 0 && <p class="aside">{credits.join(' · ')}</p>}
      {description && <p class="prose">{description}</p>}
      {view.limits.strict && <p class="aside">The tests are strict: nothing may follow the expected values.</p>}
      <Scoreboard view={view} />
      {hints.map((hint, index) => (
        <details key={index}>
          <summary>{hints.length > 1 ? `Hint ${index + 1}` : 'Hint'}</summary>
          <p class="prose">{hint}</p>
        </details>
      ))}
    </section>
  );
}
