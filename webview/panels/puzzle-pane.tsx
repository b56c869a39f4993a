import type { JSX } from 'preact';
import type { BoardView } from '../../src/protocol/to-view';
import { scoreText } from '../../src/board/score-text';

export function PuzzlePane({ view: { statement, par } }: { view: BoardView }): JSX.Element {
  const { title, author, description, hints } = statement;
  const parText = scoreText(par);
  return (
    <section class="puzzle-pane" aria-label="Puzzle">
      <h1>{title || 'Untitled board'}</h1>
      {author && <p class="aside">by {author}</p>}
      {description && <p class="prose">{description}</p>}
      {parText && <p class="aside">Par: {parText}</p>}
      {hints.map((hint, index) => (
        <details key={index}>
          <summary>{hints.length > 1 ? `Hint ${index + 1}` : 'Hint'}</summary>
          <p class="prose">{hint}</p>
        </details>
      ))}
    </section>
  );
}
