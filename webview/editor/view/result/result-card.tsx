import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { grouped, plural } from '../../../../src/base';
import { MEASURE_INFO, type Score } from '../../../../src/model';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { awardsOf, headlineOf, remarkOf, spokenResult, type Award } from '../../model/features/awards';
import type { Win } from '../../model/features/result';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';
import { DesignPlot } from './design-plot';
import { Medal } from './medal';
import './result.css';

const shownWins = new WeakSet<Win>();

function ScoreRow({ award, place }: { award: Award; place: number }): JSX.Element {
  const { measure, value, medal, isNewBest, againstPar, againstBest } = award;
  return (
    <li style={{ '--place': place }}>
      <Medal award={award} />
      <div>
        <p>
          <b>{grouped(value)}</b> {plural(value, MEASURE_INFO[measure].unit)}
        </p>
        {againstPar && <p class={medal ? 'aside good' : 'aside'}>{againstPar}</p>}
        {againstBest && <p class={isNewBest ? 'aside good' : 'aside'}>{againstBest}</p>}
      </div>
    </li>
  );
}

function Card({ win, par }: { win: Win; par: Partial<Score> }): JSX.Element {
  const editor = useEditor();
  const { gestures, host, modes, result } = editor;
  const { next, maker } = win.standing;
  const awards = awardsOf(win, par);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A card that the layout has moved is a new element. It takes the focus only if that went with the old one.
    const isFocusLost = document.hasFocus() && document.activeElement === document.body;
    if (shownWins.has(win) ? isFocusLost : win.takesFocus) card.current?.focus();
    shownWins.add(win);
  }, [win]);

  function close(): void {
    result.close();
    focusBoard();
  }

  const looks = [
    'result',
    maker === 'player' && 'earned',
    !modes.settings.value.reduceMotion && 'animated',
    gestures.preview.value && 'giving-way',
  ];
  return (
    <section
      ref={card}
      class={looks.filter(Boolean).join(' ')}
      aria-label="Result"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <header>
        <h2>{headlineOf(win, awards)}</h2>
        <p class="aside">{remarkOf(win, awards)}</p>
      </header>
      <div class="figures">
        <ul>
          {awards.map((award, place) => (
            <ScoreRow key={award.measure} award={award} place={place} />
          ))}
        </ul>
        <DesignPlot win={win} par={par} />
      </div>
      <footer>
        {next !== undefined && (
          <Button
            appearance="primary"
            title={`Save, and go on to ${next}`}
            onClick={() => host.send({ kind: 'goOn', to: 'nextPuzzle' })}
          >
            <span class="next">Next: {next}</span>
          </Button>
        )}
        <Button title="Save, and start again in a new file" onClick={() => host.send({ kind: 'goOn', to: 'anotherDesign' })}>
          Try another design
        </Button>
        <Button onClick={() => editor.perform({ kind: 'exportGif' })}>Export as GIF</Button>
      </footer>
      <Button appearance="icon" class="close" label="Close the result" title="Close (Esc)" onClick={close}>
        <Icon name="close" />
      </Button>
    </section>
  );
}

export function ResultCard({ par }: { par: Partial<Score> }): JSX.Element {
  const win = useEditor().result.win.value;
  return (
    <>
      <div id="result-announcement" class="unseen" aria-live="polite">
        {win && `${spokenResult(win, awardsOf(win, par))} Shift+S goes to the result.`}
      </div>
      {win && <Card win={win} par={par} />}
    </>
  );
}
