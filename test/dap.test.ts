import fs from 'node:fs';
import path from 'node:path';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { afterAll, afterEach, expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { removeFolder, temporaryFolder } from './support/system';

const CLI = path.join(ROOT, 'dist', 'cli.js');
const folder = temporaryFolder('hexpuzzle-dap-');
afterAll(() => removeFolder(folder));

const SUM = `tiles:
  0,0: { type: in, out: [E], stream: A }
  1,0: { type: plus, in: [W], out: [E], keep: true }
  2,0: { type: out, in: [W], stream: X }
`;
const FILES = {
  sum: `${SUM}tests:
  - { name: good, inputs: { A: [1, 2, 3.5, 4] }, outputs: { X: [1, 3, 6.5, 10.5] } }
`,
  wrong: `${SUM}tests:
  - { name: good, inputs: { A: [1] }, outputs: { X: [1] } }
  - { name: bad, inputs: { A: [1, 2, 3] }, outputs: { X: [1, 4, 6] } }
`,
  nested: `tiles:
  0,0: { type: constant, out: [E, SE], value: 2 }
  1,0: { type: custom, in: { W: A }, out: { E: X }, file: sum.hexpuzzle }
  0,1: { type: custom, in: { NW: A }, file: sum.hexpuzzle, speed: 2 }
`,
  labelled: `format: 2\n${SUM.replace('keep: true', 'keep: true, label: total')}`,
  holder: `format: 2
tiles:
  0,0: { type: constant, out: [E], value: 2, label: step }
  1,0: { type: custom, in: { W: A }, file: labelled.hexpuzzle, label: adder }
`,
  dice: 'limits: { cycles: 1000000000 }\ntiles:\n  0,0: { type: random, useSeed: false, max: 1000000 }\n',
  broken: 'tiles:\n  0,0: { type: pluss }\n',
};
const file = (name) => path.join(folder, `${name}.hexpuzzle`);
for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(file(name), text);

let adapter;
afterEach(() => adapter.kill());

async function connect() {
  adapter = spawn(process.execPath, [CLI, 'dap']);
  const client = new DebugClient('', '', 'hexpuzzle');
  client.defaultTimeout = 30_000;
  client.connect(adapter.stdout, adapter.stdin);
  const printed = [];
  client.on('output', ({ body }) => printed.push(...body.output.trimEnd().split('\n')));
  const ask = async (command, parameters) => (await client.send(command, { threadId: 1, ...parameters })).body;
  const until = async (event, command, parameters) =>
    (await Promise.all([once(client, event), ask(command, parameters)]))[0][0].body;
  const value = async (expression, frameId) => (await ask('evaluate', { expression, frameId })).result;
  const children = async ({ variablesReference }) => (await ask('variables', { variablesReference })).variables;
  await until('initialized', 'initialize', { adapterID: 'hexpuzzle' });
  return {
    ask,
    until,
    value,
    children,
    printed,
    /** Gives the reason for the next stop and its cycle. */
    go: async (command, parameters) => `${(await until('stopped', command, parameters)).reason} ${await value('cycle')}`,
    frames: async () => (await ask('stackTrace')).stackFrames,
    scope: async (index, frameId) => (await ask('scopes', { frameId })).scopes[index],
    breakAt: async (name, ...breakpoints) =>
      (await ask('setBreakpoints', { source: { path: file(name) }, breakpoints })).breakpoints,
  };
}

async function launch(name, options) {
  const session = await connect();
  await session.ask('launch', { program: file(name), stopOnEntry: true, ...options });
  expect(await session.go('configurationDone')).toBe('entry 0');
  return session;
}

const asObject = (variables) => Object.fromEntries(variables.map(({ name, value }) => [name, value]));

test('steps by cycle and by phase, back, and on to the score', async () => {
  const { go, frames, value, until, printed, ask } = await launch('sum');
  expect([await go('next'), await go('next'), await go('stepBack')]).toEqual(['step 1', 'step 2', 'step 1']);
  const phases = [];
  for (const command of ['stepIn', 'stepIn', 'stepIn', 'stepIn', 'stepOut']) {
    await go(command);
    phases.push(`${(await frames())[0].name}: ${await value('tile(1,0)')}`);
  }
  expect(phases).toEqual([
    'Cycle 2, observe: NA',
    'Cycle 2, execute: 1',
    'Cycle 2, publish: 1',
    'Cycle 3, observe: 1',
    'Cycle 3: 3',
  ]);
  expect(await until('exited', 'continue')).toEqual({ exitCode: 0 });
  expect(printed).toEqual(['Test "good" passed in 6 cycles.', 'Passed 1 test: 6 cycles, 3 tiles, 2 links']);
  expect(await Promise.all([once(adapter, 'exit'), ask('disconnect')])).toEqual([[0, null], undefined]);
});

test('breakpoints stop forwards and backwards, by condition and by count, and log', async () => {
  const { go, breakAt, until, frames, printed, ask } = await connect();
  // Before the launch, as a client may.
  const [plus, , nowhere] = await breakAt(
    'sum',
    { line: 3, condition: 'value > 2 && cycle < 5' },
    { line: 4, logMessage: 'X gets {value} at {cycle}' },
    { line: 1 },
  );
  expect([plus.verified, nowhere]).toMatchObject([true, { verified: false, line: 1, message: 'There is no tile on this line.' }]);
  await ask('configurationDone');
  expect(await until('stopped', 'launch', { program: file('sum') })).toMatchObject({
    reason: 'breakpoint',
    description: 'Cycle 3: Plus on 1,0 made 3',
    hitBreakpointIds: [plus.id],
  });
  expect(await frames()).toMatchObject([{ line: 3, source: { path: file('sum') } }]);
  expect([await go('continue'), await go('reverseContinue'), await go('reverseContinue')]).toEqual([
    'breakpoint 4',
    'breakpoint 3',
    'entry 0',
  ]);
  expect(printed).toEqual(['X gets 1 at 3', 'X gets 3 at 4']);
  const [, unreadable] = await breakAt('sum', { line: 2, hitCondition: '== 3' }, { line: 4, condition: 'valu > 1' });
  expect(unreadable).toMatchObject({ verified: false, message: expect.stringContaining('Unknown name "valu"') });
  await breakAt('sum', { line: 2, hitCondition: '== 3' });
  expect(await go('continue')).toBe('breakpoint 3');
});

test('shows variables, evaluates formulas, and watches what a tile keeps', async () => {
  const { go, scope, children, value, ask, until } = await launch('sum');
  for (let cycle = 0; cycle < 4; cycle++) await go('next');
  const tiles = await children(await scope(0));
  expect(asObject(tiles)).toEqual({ '0,0 In': '4', '1,0 Plus': '6.5', '2,0 Out': '3' });
  expect(asObject(await children(tiles[1]))).toEqual({
    value: '6.5',
    kind: 'Float',
    'in W': '3.5',
    'out E': '6.5',
    kept: '6.5',
    'next firing': 'cycle 5',
  });
  expect(asObject(await children(await scope(1)))).toEqual({
    A: '[1, 2, 3.5, 4]',
    X: '[1, 3]',
    'X expected': '[1, 3, 6.5, 10.5]',
  });
  expect(await Promise.all(['x[1] * 2', 'X[2]', 'kept(1,0)', 'tile(9,9)', 'X'].map((each) => value(each)))).toEqual([
    '6',
    'NA',
    '6.5',
    'NA',
    '[1, 3]',
  ]);
  await expect(value('process.exit()')).rejects.toThrow('Unknown function');

  const { dataId } = await ask('dataBreakpointInfo', { variablesReference: tiles[1].variablesReference, name: 'kept' });
  await ask('setDataBreakpoints', { breakpoints: [{ dataId }] });
  expect(await until('stopped', 'continue')).toMatchObject({
    reason: 'data breakpoint',
    text: 'What Plus on 1,0 keeps changed from 6.5 to 10.5',
  });
});

test('stops at the mismatch of whichever test has one, unless that is switched off', async () => {
  const { go, until, ask, value } = await launch('wrong');
  expect(await until('stopped', 'continue')).toMatchObject({
    reason: 'exception',
    text: 'Failed test "bad" at cycle 4: stream X, position 2: expected 4, got 3',
  });
  expect([await go('stepBack'), await value('X')]).toEqual(['step 3', '[1]']);
  expect(await go('restart')).toBe('entry 0');
  await ask('setExceptionBreakpoints', { filters: [] });
  expect(await until('exited', 'continue')).toEqual({ exitCode: 1 });
});

test('steps into a custom tile, and stops in each placement of its file', async () => {
  const { go, ask, frames, value, breakAt } = await launch('nested');
  await go('next');
  const { targets } = await ask('stepInTargets', { frameId: 1 });
  expect(targets.map(({ label }) => label)).toEqual(['sum on 1,0', 'sum on 0,1']);
  expect(await go('stepIn', { targetId: targets[0].id })).toBe('step 1');
  await go('next');
  const [inner, outer] = await frames();
  expect([inner, outer]).toMatchObject([
    { name: 'sum on 1,0', source: { path: file('sum') } },
    { name: 'Cycle 2', line: 3 },
  ]);
  expect([await value('tile(1,0)', inner.id), await value('tile(0,0)', inner.id), await value('tile(0,1)', outer.id)]).toEqual([
    'NA',
    '2',
    'NA',
  ]);
  expect([await go('stepOut'), (await frames()).length]).toEqual(['step 2', 1]);

  await breakAt('sum', { line: 3, condition: 'value == 2' });
  const stops = [];
  for (let count = 0; count < 2; count++) stops.push(`${await go('continue')} ${(await frames())[0].name}`);
  expect(stops).toEqual(['breakpoint 3 sum on 1,0', 'breakpoint 5 sum on 0,1']);
});

test('pauses an endless run, and goes back exactly over random tiles', async () => {
  const { go, ask, value } = await launch('dice', { seed: 7 });
  await go('next');
  const first = await value('tile(0,0)');
  await ask('continue');
  expect(await go('pause')).toMatch(/^pause \d\d+$/);
  const paused = await value('tile(0,0)');
  await go('stepBack');
  await go('next');
  expect(await value('tile(0,0)')).toBe(paused);
  await go('restart');
  await go('next');
  expect([await value('tile(0,0)'), first === paused]).toEqual([first, false]);
});

test('without debugging nothing stops, and a restart takes its new arguments', async () => {
  const { go, until, breakAt, value } = await launch('wrong');
  expect(await go('restart', { arguments: { program: file('wrong'), test: 'bad', stopOnEntry: true } })).toBe('entry 0');
  expect(await value('A')).toBe('[1, 2, 3]');
  await breakAt('sum', { line: 3 });
  expect(await until('exited', 'restart', { arguments: { program: file('sum'), noDebug: true } })).toEqual({ exitCode: 0 });
});

test('a data breakpoint follows its tile through a restart, and is nothing to another board', async () => {
  const wire = (r) => `tiles:\n  0,${r}: { type: constant, out: [E], value: 1 }\n  1,${r}: { type: plus, in: [W], keep: true }\n`;
  fs.writeFileSync(file('moving'), wire(0));
  const { ask, go, until } = await launch('moving');
  const { dataId } = await ask('dataBreakpointInfo', { name: 'tile(1,0)' });
  const setIt = async () => (await ask('setDataBreakpoints', { breakpoints: [{ dataId }] })).breakpoints[0].verified;
  expect(await setIt()).toBe(true);
  fs.writeFileSync(file('moving'), wire(3));
  await go('restart');
  expect((await until('stopped', 'continue')).text).toBe('Plus on 1,3 changed from NA to 1');

  await go('restart', { arguments: { program: file('sum'), stopOnEntry: true } });
  expect(await setIt()).toBe(false);
  expect(await until('exited', 'continue')).toEqual({ exitCode: 0 });
});

test('of the requests that move, only continue is answered with a body', async () => {
  const { ask } = await launch('dice');
  for (const command of ['next', 'stepIn', 'stepOut', 'stepBack', 'reverseContinue']) expect(await ask(command)).toBeUndefined();
  expect(await ask('continue')).toEqual({ allThreadsContinued: true });
});

test('a cell out of range names no tile, though it shares an id with one', async () => {
  const { go, value, ask } = await launch('nested');
  await go('next');
  expect([await value('tile(0,0)'), await value('tile(32768,-1)')]).toEqual(['2', 'NA']);
  expect(await ask('dataBreakpointInfo', { name: 'tile(32768,-1)' })).toMatchObject({ dataId: null });
  const trace = ['trace', file('nested'), '--cycles', '1', '--inside', '32769,-1'];
  expect(spawnSync(process.execPath, [CLI, ...trace], { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no custom tile at 32769,-1.'),
  });
});

test('a bad launch or request gets a reason, and the adapter goes on', async () => {
  const { ask } = await connect();
  const refusal = (command, parameters) => ask(command, parameters).catch(({ message }) => message);
  expect(await refusal('next')).toBe('No file has been launched.');
  expect(await refusal('constructor')).toBe('The constructor request is not supported.');
  expect(await refusal('launch', {})).toBe('"program" must be the path of a .hexpuzzle file.');
  expect(await refusal('launch', { program: file('absent') })).toMatch(/^Cannot read .*absent/);
  expect(await refusal('launch', { program: file('broken') })).toMatch(/^The board cannot run\. Line 2: /);
  expect(await refusal('launch', { program: file('sum'), seed: -1 })).toMatch(/^"seed" must be/);
  expect(await refusal('launch', { program: file('sum'), test: 'nope' })).toBe(
    'There is no test named "nope". The file has "good".',
  );
});

test('labels name tiles in frames, variables and formulas, each on its own board', async () => {
  const { ask, breakAt, children, frames, go, scope, value } = await launch('holder');
  expect((await breakAt('labelled', { line: 4, condition: 'step > 0' }))[0].message).toContain('Unknown name "step"');
  await breakAt('labelled', { line: 4, condition: 'total > 4' });
  expect(await go('continue')).toBe('breakpoint 5');
  expect((await frames())[0].name).toBe('labelled "adder" on 1,0');
  expect((await children(await scope(0, 2)))[1].name).toBe('1,0 Plus "total"');
  expect([await value('total', 2), await value('step + 1', 1)]).toEqual(['6', '3']);
  expect((await ask('dataBreakpointInfo', { name: 'kept("total")', frameId: 2 })).description).toBe(
    'What is kept by Plus "total" on 1,0/1,0',
  );
});
