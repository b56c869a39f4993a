import { expect, test } from 'vitest';
import { TestPacker } from './test-packer';

test('streams count towards the limit on values, though they were not announced', () => {
  const packer = new TestPacker({ script: '', count: 1, seed: 1, streams: { in: [], out: ['X'] } });
  packer.add('out', 'X', new Float64Array(4_999_500).fill(NaN));
  packer.endTest();
  expect([packer.complaint, packer.admit(500)]).toEqual([undefined, true]);
  packer.add('out', 'X', new Float64Array(501));
  expect(packer.complaint.clause).toMatch(/5,000,000 stream values/);
});
