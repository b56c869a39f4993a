import { isValid, NA, type Test } from '../../model';
import { isInStep, isNear, rounded } from './samples';

const MOST_POINTS = 1_500;
const MOST_INPUTS = 4;
const FITTED_POINTS = 200;
const MOST_LIKELY = 8;

type Column = readonly number[];

/** Numbers that the tests point to, the likeliest first: bounds of the output, its offsets, factors and thresholds. */
export function likelyConstants(tests: readonly Test[], inputs: readonly string[], outputs: readonly string[]): number[] {
  const found = outputs.flatMap((stream) => {
    const all = tests.flatMap((test) => test.outputs.get(stream)?.slice(0, MOST_POINTS) ?? []).slice(0, MOST_POINTS);
    const inStep = tests.filter((test) => isInStep(test, stream));
    if (all.length === 0) return [];
    const least = Math.min(...all);
    const most = Math.max(...all);
    if (inStep.length < tests.length / 2) return [...common(all, 0.1), least - 1, most + 1, least, most];

    const column = (pick: (test: Test) => Column | undefined, lag = 0): Column =>
      inStep
        .flatMap(
          (test) =>
            test.outputs
              .get(stream)
              ?.slice(0, MOST_POINTS)
              .map((_, step) => pick(test)?.[step - lag] ?? NA) ?? [],
        )
        .slice(0, MOST_POINTS);
    const outputColumn = (lag: number): Column => column((test) => test.outputs.get(stream), lag);
    const inputColumns = (lag: number): Column[] =>
      inputs.slice(0, MOST_INPUTS).map((name) => column((test) => test.inputs.get(name), lag));
    const wanted = outputColumn(0);
    const before = outputColumn(1);
    const now = inputColumns(0);
    const earlier = inputColumns(1);
    const pairs = now.flatMap((a, index) => now.slice(index).map((b) => [a, b] as const));
    const products = pairs.map(([a, b]) => zipped(a, b, (x, y) => x * y));
    const sums = pairs.flatMap(([a, b]) => (a === b ? [] : [zipped(a, b, (x, y) => x + y), zipped(a, b, (x, y) => x - y)]));
    const features = [...now, ...sums, ...products];
    if (new Set(all).size === 2) return [least, most, ...[...now, ...sums].flatMap((feature) => thresholds(feature, wanted))];

    const fits = [now, [...now, ...products], [...now, ...earlier], [...now, before]];
    return [
      ...([1, 0.15].flatMap((share) => fits.map((columns) => linearFit(columns, wanted, share))).find(Boolean) ?? []),
      ...common(all, 0.08),
      ...features.flatMap((feature) => [
        ...common(
          zipped(wanted, feature, (x, y) => x - y),
          0.15,
        ),
        ...common(
          zipped(wanted, feature, (x, y) => x / y),
          0.15,
        ),
      ]),
    ];
  });
  return [...new Set(found.map(rounded))].filter(Number.isFinite).slice(0, MOST_LIKELY);
}

const zipped = (a: Column, b: Column, combine: (x: number, y: number) => number): Column => a.map((x, at) => combine(x, b[at]!));

/** Up to two values that each fill at least this share of the column. */
function common(values: Column, share: number): number[] {
  const counts = new Map<number, number>();
  for (const value of values) if (Number.isFinite(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  const often = [...counts].filter(([, count]) => count >= Math.max(2, share * values.length));
  return often
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([value]) => value);
}

/** Where one of two outcomes comes only within a range of a feature: the nearest values outside that range. */
function thresholds(feature: Column, outcomes: Column): number[] {
  return [...new Set(outcomes)]
    .sort((a, b) => b - a)
    .flatMap((outcome) => {
      const inside = feature.filter((x, at) => isValid(x) && outcomes[at] === outcome);
      const outside = feature.filter((x, at) => isValid(x) && outcomes[at] !== outcome);
      const low = Math.min(...inside);
      const high = Math.max(...inside);
      const below = outside.filter((x) => x < low);
      const above = outside.filter((x) => x > high);
      const beyond = below.length + above.length;
      if (beyond < 0.2 * outside.length) return [];
      return low === high ? [low] : [Math.max(...below), Math.min(...above)].filter(Number.isFinite);
    });
}

/**
 * Factors and an offset that make the columns add up to what is wanted at this share of the points. As in RANSAC, it solves
 * for a few points and counts how many others agree, so it also finds one piece of a function such as |a - 5|.
 */
function linearFit(columns: readonly Column[], wanted: Column, share: number): number[] | undefined {
  const points = wanted
    .map((value, at) => [...columns.map((column) => column[at]!), 1, value])
    .filter((row) => row.every(isValid));
  const size = columns.length + 1;
  const sample = points.slice(-FITTED_POINTS);
  for (let from = 0; from + size <= sample.length; from += size) {
    const factors = solved(share < 1 ? sample.slice(from, from + size) : sample, size);
    const holds = (point: Column): boolean =>
      isNear(
        factors.reduce((sum, factor, at) => sum + factor * point[at]!, 0),
        point[size]!,
      );
    const varies = factors.slice(0, -1).some(Boolean);
    if (varies && sample.filter(holds).length >= Math.max(size + 1, share * sample.length)) {
      const telling = factors.filter((factor) => factor !== 0 && factor !== 1);
      return [...telling, ...telling.map(Math.abs)];
    }
    if (share === 1) break;
  }
  return undefined;
}

/** Gauss-Jordan elimination of so many unknowns. Each equation ends with its total. */
function solved(equations: readonly Column[], size: number): number[] {
  let rows = [...equations];
  for (let pivot = 0; pivot < size; pivot++) {
    rows.push(...rows.splice(pivot).sort((a, b) => Math.abs(b[pivot]!) - Math.abs(a[pivot]!)));
    const lead = rows[pivot]!.map((value) => value / rows[pivot]![pivot]!);
    rows = rows.map((row, at) => (at === pivot ? lead : row.map((value, column) => value - row[pivot]! * lead[column]!)));
  }
  return rows.slice(0, size).map((row) => rounded(row[size]!));
}
