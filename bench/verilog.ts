// A board as Verilog, with a C++ harness that prints "STREAM COUNT LAST" for each stream. NaN is NA: a valid bit on each
// register measured about half as fast.
import { linkedTile, propertyOf } from '../src/model/board/tile';

const SIGNS = {
  plus: '+',
  minus: '-',
  multiply: '*',
  min: '<',
  max: '>',
  'less-than': '<',
  'greater-than': '>',
  'equal-to': '==',
};

const real = (value) => `(${value.toExponential()})`;
// Verilator folds `x == x` to true even for reals, so NaN is found by an ordered comparison.
const ok = (value) => `(${value} <= 1.7976931348623157e308)`;
const anyOk = (values) => values.map(ok).join(' || ') || "1'b0";
const first = (values) => values.reduceRight((rest, value) => `(${ok(value)} ? ${value} : ${rest})`);

/** The statements that give a tile its next value. */
function firing(tile, index, operands, reset, declare) {
  const [sign, [a, b]] = [SIGNS[tile.type], operands];
  const put = (value) => `v${index} <= ${value};`;
  const fold = (combine) =>
    `automatic real s = ${a}; ${operands
      .slice(1)
      .map((value, at) => `if ${ok(value)} s = (${anyOk(operands.slice(0, at + 1))}) ? ${combine(value)} : ${value};`)
      .join(' ')}`;

  if (tile.type === 'constant') {
    const [value, repeat] = [real(propertyOf(tile, 'value')), propertyOf(tile, 'repeat')];
    if (repeat === null) return put(value);
    declare(`longint n${index} = 0;`);
    const restart = propertyOf(tile, 'resetOnInput') ? `(${anyOk(operands)}) ? 0 : ` : '';
    return `automatic longint n = ${restart}n${index}; n${index} <= n + 1; ${put(`n < 64'd${repeat} ? ${value} : NA`)}`;
  }
  if (tile.type === 'random') {
    const [max, draw] = [propertyOf(tile, 'max'), `real'(mix(rng${index})) * ${real(2 ** -32)}`];
    declare(`logic [31:0] rng${index} = 32'd${(propertyOf(tile, 'seed') + 0x6d2b79f5) >>> 0};`);
    const value = propertyOf(tile, 'whole') ? `$floor(${draw} * ${real(max + 1)})` : `${draw} * ${real(max)}`;
    return `rng${index} <= rng${index} + 32'h6d2b79f5; ${put(value)}`;
  }
  if (operands.length === 0) return put('NA');
  switch (tile.type) {
    case 'in':
      declare(`int place${index} = 0;`);
      return `if ((${anyOk(operands)}) && place${index} < LENGTH) begin place${index} <= place${index} + 1; ${put(`ITEMS[place${index}]`)} end else ${put('NA')}`;
    case 'plus':
    case 'multiply':
    case 'minus': {
      // s - s is 0 unless s is infinite or NaN.
      if (propertyOf(tile, 'keep')) {
        const unit = tile.type === 'plus' ? '0.0' : '1.0';
        declare(`real kept${index} = ${unit};`);
        const terms = operands.map((value) => `if ${ok(value)} s = s ${sign} ${value};`).join(' ');
        const start = `automatic real s = ${reset ? `${ok(reset)} ? ${unit} : ` : ''}kept${index};`;
        return `${start} ${terms} kept${index} <= s - s == 0.0 ? s : ${unit}; ${put(`((${anyOk(operands)}) && s - s == 0.0) ? s : NA`)}`;
      }
      if (operands.length !== 2) return `${fold((value) => `s ${sign} ${value}`)} ${put('s + (s - s)')}`;
      return `automatic real s = ${a} ${sign} ${b}; if (s - s != 0.0) s = !${ok(a)} ? ${b} : !${ok(b)} ? ${a} : NA; ${put('s')}`;
    }
    case 'min':
    case 'max':
      if (operands.length === 2) return put(`(${a} ${sign} ${b} || !${ok(b)}) ? ${a} : ${b}`);
      return `${fold((value) => `(${value} ${sign} s ? ${value} : s)`)} ${put('s')}`;
    case 'less-than':
    case 'greater-than':
    case 'equal-to': {
      if (operands.length === 2) return put(`real'(${a} ${sign} ${b}) + ((${a} - ${a}) + (${b} - ${b}))`);
      const tests = operands.map(
        (value) => `if ${ok(value)} begin if (n == 0) s = ${value}; else y = y && s ${sign} ${value}; n = n + 1; end`,
      );
      return `automatic real s = 0.0; automatic int n = 0; automatic logic y = 1; ${tests.join(' ')} ${put("n > 1 ? real'(y) : NA")}`;
    }
    case 'equal':
    case 'out':
      if (!propertyOf(tile, 'ignoreZeros')) return put(first(operands));
      return put(operands.reduceRight((rest, value) => `((${ok(value)} && ${value} != 0.0) ? ${value} : ${rest})`, 'NA'));
    default:
      throw new Error(`The benchmark has no ${tile.type} tiles.`);
  }
}

/** Its In tiles are all `onDemand`, and read `items`, which has no gaps. */
export function verilogOf({ tiles, grid, streams: { out } }, items) {
  const streams = out.toSorted();
  const indexes = new Map(tiles.map((tile, index) => [tile, index]));
  const declarations = tiles.map((_, index) => `real v${index} = NA;`);
  if (items) declarations.push(`localparam LENGTH = ${items.length}; real ITEMS[LENGTH] = '{${items.map(real).join(', ')}};`);
  const [blocks, sinks] = [[], []];
  const clocked = (statement) => blocks.push(`always @(posedge clk) ${statement}`);

  for (const speed of new Set(tiles.map((tile) => tile.speed).filter((speed) => speed > 1))) {
    declarations.push(`logic [3:0] phase${speed} = 0;`);
    clocked(`phase${speed} <= phase${speed} == ${speed - 1} ? 0 : phase${speed} + 1;`);
  }
  for (const [index, tile] of tiles.entries()) {
    const [phase, seen] = [tile.speed > 1 && `phase${tile.speed}`, new Map()];
    for (const port of tile.in.filter((each) => linkedTile(grid, tile, each))) {
      const [arriving, held] = [`v${indexes.get(linkedTile(grid, tile, port))}`, `held${index}_${port}`];
      seen.set(port, phase ? first([arriving, held]) : arriving);
      if (!phase) continue;
      declarations.push(`real ${held} = NA;`);
      clocked(`${held} <= ${phase} == 0 ? NA : ${seen.get(port)};`);
    }
    const reset = seen.get(propertyOf(tile, 'resetPort'));
    seen.delete(propertyOf(tile, 'resetPort'));
    const operands = [...seen.values()];
    const result = firing(tile, index, operands, reset, (declaration) => declarations.push(declaration));
    // The boards give this property to no tile that keeps a value or ignores zeros.
    const waits = propertyOf(tile, 'needsAll');
    const body = waits ? `if (${operands.map(ok).join(' && ')}) begin ${result} end else v${index} <= NA;` : result;
    clocked(`${phase ? `if (${phase} != 0) v${index} <= NA; else ` : ''}begin ${body} end`);
    if (tile.type !== 'out' || operands.length === 0) continue;
    const stream = streams.indexOf(propertyOf(tile, 'stream'));
    const record = `count${stream} = count${stream} + 1; last${stream} = ${first(operands)};`;
    sinks.push(`if (${phase ? `${phase} == 0 && ` : ''}(${anyOk(operands)})) begin ${record} end`);
  }

  const ports = streams.map((_, stream) => `, output longint count${stream}, output real last${stream}`).join('');
  const prints = streams.map(
    (name, stream) =>
      `printf("%s %lld %.17g\\n", ${JSON.stringify(name)}, (long long)top->count${stream}, top->last${stream} + 0.0);`,
  );
  return {
    'board.sv': `module board(input logic clk, input real NA${ports});
  function automatic logic [31:0] mix(input logic [31:0] s);
    logic [31:0] t;
    t = (s ^ (s >> 15)) * (s | 1);
    t = t ^ (t + (t ^ (t >> 7)) * (t | 61));
    return t ^ (t >> 14);
  endfunction
  ${[...declarations, ...blocks].join('\n  ')}
  always @(posedge clk) begin
    ${sinks.join('\n    ')}
  end
endmodule
`,
    'main.cpp': `#include <cstdio>
#include <cstdlib>
#include "Vboard.h"
int main(int argc, char** argv) {
  const long long cycles = atoll(argv[1]);
  Vboard* top = new Vboard;
  top->NA = __builtin_nan(""); // An input, because Verilator 5.006 prints a NaN constant as invalid C++.
  for (long long c = 0; c < cycles; c++) { top->clk = 0; top->eval(); top->clk = 1; top->eval(); }
  ${prints.join('\n  ')}
  top->final();
}
`,
  };
}

/** A fused multiply-add would change Float results. */
export const VERILATOR_OPTIONS = [
  ...'--cc --exe --build -j 2 -O3 --x-assign fast --x-initial fast --noassert -Wno-fatal -Wno-lint -Wno-style'.split(' '),
  ...'--output-split 20000 --output-split-cfuncs 2000 -CFLAGS -ffp-contract=off --Mdir obj -o sim board.sv main.cpp'.split(' '),
  ...['-MAKEFLAGS', 'OPT_FAST=-O2 OPT_GLOBAL=-O2'],
];
