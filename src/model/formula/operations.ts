import { isValid, NA, normalised } from '../board/value';

type Binary = (left: number, right: number) => number;

const comparison =
  (holds: (left: number, right: number) => boolean): Binary =>
  (left, right) =>
    isValid(left) && isValid(right) ? Number(holds(left, right)) : NA;

export const isTrue = (value: number): boolean => isValid(value) && value !== 0;

export const UNARY = new Map<string, (value: number) => number>([
  ['-', (value) => 0 - value],
  ['+', (value) => value],
  ['!', (value) => (isValid(value) ? Number(value === 0) : NA)],
]);

export const BINARY = new Map<string, Binary>([
  ['+', (left, right) => normalised(left + right)],
  ['-', (left, right) => normalised(left - right)],
  ['*', (left, right) => normalised(left * right)],
  ['/', (left, right) => normalised(left / right)],
  ['%', (left, right) => normalised(left % right)],
  ['<', comparison((left, right) => left < right)],
  ['<=', comparison((left, right) => left <= right)],
  ['>', comparison((left, right) => left > right)],
  ['>=', comparison((left, right) => left >= right)],
  ['==', comparison((left, right) => left === right)],
  ['!=', comparison((left, right) => left !== right)],
  // NA means "unknown" here: it decides the result only when the other side does not.
  ['&&', (left, right) => (left === 0 || right === 0 ? 0 : isValid(left) && isValid(right) ? 1 : NA)],
  ['||', (left, right) => (isTrue(left) || isTrue(right) ? 1 : isValid(left) && isValid(right) ? 0 : NA)],
]);

export const UNARY_FUNCTIONS = new Map<string, (value: number) => number>([
  ['abs', Math.abs],
  ['floor', Math.floor],
  ['valid', (value) => Number(isValid(value))],
]);

export const VARIADIC_FUNCTIONS = new Map<string, Binary>([
  ['min', Math.min],
  ['max', Math.max],
]);
