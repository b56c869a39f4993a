import type { JSX } from 'preact';
import { grouped } from '../../../../src/base';
import { MEASURE_INFO, MEASURES, tilesUsed, type Measure } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { backgroundCheckText } from '../../../../src/run';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { useEditor } from '../common/editor-context';

/** The verdict and the scores of the board as it stands, against par. */
export function Scoreboard({ view }: { view: BoardView }): JSX.Element | null {
  const editor = useEditor();
  const { shown, stale } = editor.run.standing.value;
  const current: Record<Measure, number | undefined> = {
    cycles: shown?.kind === 'passed' ? shown.score.cycles : undefined,
    tiles: tilesUsed(new Map(view.usage)),
    links: view.links,
  };
  const scores = MEASURES.map((measure) => [MEASURE_INFO[measure].title, current[measure], view.par[measure]] as const);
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
    <div class={begun ? 'scoreboard begun' : 'scoreboard'} role="group" aria-label="Score" aria-busy={stale}>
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
          <span title={backgroundCheckText(shown)}>
            {shown.kind === 'failed' && !begun ? 'Not solved yet. The tests rerun after every edit.' : backgroundCheckText(shown)}
          </span>
        )}
        {shown?.kind === 'passed' && (
          <Button
            appearance="primary"
            title="Medals, and where to go next (Shift+S)"
            onClick={() => editor.perform({ kind: 'showResult' })}
          >
            Result
          </Button>
        )}
        {shown?.kind === 'failed' && begun && shown.test !== editor.run.test.value?.index && (
          <Button label="Show that test" onClick={() => editor.host.send({ kind: 'chooseTest', test: shown.test })}>
            Show
          </Button>
        )}
      </div>
    </div>
  );
}
