import { expect, test } from 'vitest';
import { NA } from '../board/value';
import { parseStream } from './stream-text';

test.each([
  ['', []],
  ['1, 2.5, NA, -3,', [1, 2.5, NA, -3]],
  ['1,2,3', [1, 2, 3]],
  ['[1 2  3]', [1, 2, 3]],
  ['1\t\t3\r\n', [1, NA, 3]],
  ['A\r\n1\r\n\r\n#N/A\r\n4\r\n', [1, NA, NA, 4]],
  ['1; 2; 3', [1, 2, 3]],
  ['100, 200 300', [100, 200, 300]],
  ['5,100,7', [5, 100, 7]],
  ['7,5,100', [7, 5, 100]],
  ['1000,200', [1000, 200]],
  ['0.5,100', [0.5, 100]],
])('%j is read', (text, values) => expect(parseStream(text, 'in')).toEqual(values));

test.each([
  ['1,5\n2,5', /Value 1: "1,5" has a comma/],
  ['1,5, 2,5', /Value 1: "1,5" has a comma/],
  ['1,000', /"1,000" could be one number or several/],
  ['-12,500.75\r\n', /"12,500.75" could be one number/],
  ['[1,234,567]', /"1,234,567" could be one number/],
  ['3,1,000,4', /"1,000" could be one number/],
  ['1 000, 2', /"1 000" could be one number/],
  ['1\u202F500', /could be one number/],
  ['1,000\t2', /Value 1: "1,000" has a comma/],
  ['1.000,5', /"1.000,5" could be one number/],
  ['1, two', /Value 2: "two" is not a number/],
  ['1\t2\n3\t4', /one row or one column/],
  ['1, NA', /cannot have a gap/],
])('%j is refused', (text, reason) => expect(parseStream(text, 'out')).toMatch(reason));
