import { describe, expect, test } from 'vitest';
import { after, cells, remove } from '../../../test/support/gestures';
import { load, tilesText } from '../../../test/support/load';
import { cellName } from '../board/hex';
import { editableOf } from '../../text/format/edit/board-edits';
import { decide } from './decide';
import { paste, pasteBack } from './paste';

const rules = (out = '2,0') => `board: { radius: 3 }
limits: { tiles: { equal: 4, plus: 1 } }
fixed:
  -1,0: { type: in, out: [E], stream: A }
  ${out}: { type: out, in: [W], stream: X }
`;
const OWN = tilesText('0,0: { type: equal, in: [W], out: [E] }', '1,0: { type: equal, in: [W], out: [E] }');
const EMPTY = tilesText();
const [FAR] = cells('-2,2');

const editableIn = async (text) => editableOf(await load(text));
const allOf = async (text) => [...(await editableIn(text)).grid.values()].map((tile) => ({ ...tile, fixed: false }));
const cellsOf = ({ copies }) => copies.map(cellName);

describe('a copy of all tiles, the fixed ones among them', () => {
  test('gives another solution the same tiles on the same cells', async () => {
    const { intent } = paste(await editableIn(rules() + EMPTY), await allOf(rules() + OWN), FAR);
    expect(await after(rules() + EMPTY, intent)).toBe(rules() + OWN);
  });

  test("is duplicated as the player's own tiles", async () => {
    const editable = await editableIn(rules() + OWN);
    const { intent, copies } = paste(editable, [...editable.grid.values()]);
    expect(copies.map(({ type }) => type)).toEqual(['equal', 'equal']);
    expect(decide(editable, intent)).toHaveProperty('changes');
  });

  test('leaves behind the In and Out tiles that another puzzle does not allow', async () => {
    const other = rules('3,-3').replace('-1,0', '-3,0') + EMPTY;
    expect(cellsOf(paste(await editableIn(other), await allOf(rules() + OWN), FAR))).toEqual(['-2,2', '-1,2']);
  });

  test('is whole in a sandbox', async () =>
    expect(cellsOf(paste(await editableIn(EMPTY), await allOf(rules() + OWN), FAR))).toEqual(['-2,2', '-1,2', '0,2', '1,2']));
});

test('in a part, a copy of a stream tile whose stream is taken gets one that no tile and no other copy has', async () => {
  const editable = { ...(await editableIn(tilesText('0,0: { type: in, stream: A }'))), isPart: true };
  const copied = await allOf(
    tilesText('0,0: { type: in, stream: a }', '1,0: { type: in, stream: B }', '2,0: { type: out, stream: X }'),
  );
  expect(paste(editable, copied, FAR).copies.map(({ properties }) => properties.stream)).toEqual(['C', 'B', 'X']);
});

describe('what was cut', () => {
  const TEXT = tilesText('0,0: { type: equal, out: [E] }', '1,0: { type: plus, in: [W], keep: true, resetPort: W }');
  const cutFrom = async (text) => decide(await editableIn(text), remove('0,0')).changes;

  test('goes back with the ports and the settings that its neighbours lost', async () => {
    const rest = await after(TEXT, remove('0,0'));
    const [wire] = await allOf(TEXT);
    const { intent } = pasteBack(await editableIn(rest), [wire], await cutFrom(TEXT));
    expect(await after(rest, intent)).toBe(TEXT);
  });

  test('does not undo a later change to a neighbour', async () => {
    const rest = tilesText('1,0: { type: max }');
    const [wire] = await allOf(TEXT);
    expect(pasteBack(await editableIn(rest), [wire], await cutFrom(TEXT)).intent.tiles).toEqual([wire]);
  });

  test('is not mistaken for other tiles', async () =>
    expect(pasteBack(await editableIn(EMPTY), await allOf(OWN), await cutFrom(TEXT))).toBeUndefined());
});
