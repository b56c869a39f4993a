import { setKey } from '../editing';
import { send } from '../host';
import { board } from '../state';

/** The new test has the inputs that the others have, still empty, and becomes the chosen one. */
export function addTest(): void {
  if (!board.value) return;
  const { listedTests, testStreams, tiles } = board.value;
  const read = tiles.flatMap(({ type, properties }) => (type === 'in' ? (properties.stream ?? []) : []));
  const names = [...testStreams.in, ...read];
  const inputs = Object.fromEntries((names.length > 0 ? names : ['A']).map((name) => [name, []]));
  setKey(['tests', listedTests], { name: `test ${listedTests + 1}`, inputs });
  send({ kind: 'chooseTest', test: listedTests });
}
