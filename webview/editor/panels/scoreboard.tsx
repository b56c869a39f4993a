import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { counted, grouped, quoted } from '../../../src/base';
import { tilesUsed } from '../../../src/model';
import type { BoardView } from '../../../src/protocol';
import { endingText, type Standing } from '../../../src/run';
import { send } from '../../shared/host';
import { Icon } from '../../shared/icon';
import { Button } from '../../shared/toolkit';
import { frame, test } from '../state';

let lastSettled: Standing;

// Through text, since every frame brings a new object with the same content.
const standingText = computed(() => JSON.stringify(frame.value?.standing ?? null));

/** While the tests rerun, the verdict before stays in place, so that nothing flickers. */
export const standing = computed(() => {
  const now = (JSON.parse(standingText.value) as Standing | null) ?? undefined;
  const stale = now?.kind === 'checking';
  if (!stale) lastSettled = now;
  return { shown: lastSettled ?? now, stale };
});

function verdictText(shown: NonNullable<Standing>): string {
  if (shown.kind === 'passed') return shown.count > 1 ? `All ${counted(shown.count, 'test')} pass` : 'The test passes';
  if (shown.kind === 'failed') return `Test ${quoted(shown.ending.name)} fails: ${endingText(shown.ending)}`;
  return shown.kind === 'too-long' ? 'The tests take too long to check while you edit. Press Play.' : 'Checking the tests…';
}

/** The verdict and the scores of the board as it stands, against par. */
export function Scoreboard({ view }: { view: BoardView }): JSX.Element | null {
  const { shown, stale } = standing.value;
  const scores = [
    ['Cycles', shown?.kind === 'passed' ? shown.score.cycles : undefined, view.par.cycles],
    ['Tiles', tilesUsed(new Map(view.usage)), view.par.tiles],
    ['Links', view.links, view.par.links],
  ] as const;
  const begun = view.tiles.some(({ fixed }) => !fixed);
  const standingOf = (score: number | undefined, par: number | undefined): string =>
    shown?.kind !== 'passed' || score === undefined || par === undefined
      ? ''
      : score < par
        ? 'under'
        : score === par
          ? 'at'
          : 'over';

  return (
    <div class="scoreboard" role="group" aria-label="Score" aria-busy={stale}>
      <dl>
        {scores.map(([name, score, par]) => (
          <div key={name} class={standingOf(score, par)}>
            <dt>{name}</dt>
            <dd>
              <b>{score === undefined ? '–' : grouped(score)}</b>{' '}
              {par !== undefined && <span>{standingOf(score, par) === 'at' ? 'at par' : `par ${grouped(par)}`}</span>}
            </dd>
          </div>
        ))}
      </dl>
      <div class="problem verdict" aria-live="polite">
        {shown?.kind === 'passed' && <Icon name="pass" />}
        {shown?.kind === 'failed' && begun && <Icon name="error" />}
        {shown && (
          <span title={verdictText(shown)}>
            {shown.kind === 'failed' && !begun ? 'Not solved yet. The tests rerun after every edit.' : verdictText(shown)}
          </span>
        )}
        {shown?.kind === 'failed' && begun && shown.test !== test.value?.index && (
          <Button label="Show that test" onClick={() => send({ kind: 'chooseTest', test: shown.test })}>
            Show
          </Button>
        )}
      </div>
    </div>
  );
}
