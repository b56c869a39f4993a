import { leagueOf } from '../../src/features/share/club/league';
import { standingsOf } from '../../src/features/share/scores';
import { expect, test } from './fixtures';

const FOLDER = 'file:///club';
const puzzle = (name, title) => ({ id: `${FOLDER}/puzzles/${name}.hexpuzzle`, title, par: {} });
const [SUM, SORT] = [puzzle('sum', '<b>Sum</b>'), puzzle('sort', '')];
const entry = (solves, author, cycles, sameAs) => ({
  id: `${FOLDER}/${author}-${cycles}.hexpuzzle`,
  solves,
  author,
  score: cycles ? { cycles, tiles: 2, links: 3 } : null,
  sameAs,
});

test('the standings rank the players, mark what fails or is copied, open a solution, and show a large club in parts', async ({
  bare,
  page,
}) => {
  const sent = [];
  await bare.load('review', false, (message) => sent.push(message));
  bare.send({ kind: 'waiting', done: 5, total: 1200 });
  await expect(page.getByText('Running the tests… 5 of 1,200 files')).toBeVisible();

  const first = entry(SUM, 'Ann', 10);
  const crowd = Array.from({ length: 70 }, (_, index) => entry(SUM, `Guest ${index}`, 1000));
  const all = standingsOf([first, entry(SORT, 'Ann', 7), entry(SUM, 'Bo', 20, first.id), entry(SORT, 'Bo', 0), ...crowd]);
  const leftOut = [{ id: `${FOLDER}/lost%20one.hexpuzzle`, message: 'No such puzzle.' }];
  bare.send({ kind: 'league', folder: FOLDER, puzzles: all, players: leagueOf(all), leftOut });

  const rows = page.getByRole('row');
  await expect(rows.nth(0).locator('th')).toHaveText(['Player', 'Solved', 'Points', 'sortpuzzles/sort', '<b>Sum</b>puzzles/sum']);
  await expect(rows.nth(1).locator('th, td')).toHaveText(['1 Ann', '2', '600', '7/2/3', '10/2/3']);
  await expect(rows.nth(2).locator('th, td')).toHaveText(['2 Bo', '1', '250', '✗', '20/2/3 ≡']);
  await expect(rows.nth(2).locator('.best')).toHaveText(['2', '3']);
  await page.getByTitle('The same board as Ann-10.hexpuzzle').click();
  await expect.poll(() => sent.at(-1)).toEqual({ kind: 'openSolution', id: `${FOLDER}/Bo-20.hexpuzzle` });
  await page.getByText('Not counted: 1').click();
  await expect(page.getByRole('listitem')).toHaveText('lost one.hexpuzzle: No such puzzle.');

  await expect(rows).toHaveCount(1 + 50);
  await page.getByRole('button', { name: 'Show 22 more players' }).click();
  await expect(rows).toHaveCount(1 + 72);
});
