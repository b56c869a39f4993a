import { expect, test } from 'vitest';
import { frameOf } from '../../../src/scene/geometry';
import { Camera } from '../../shared/camera';
import { frameForBuilding } from './features/framing';

const ROOMY = { radius: 10 };
const row = (count, fixed) => Array.from({ length: count }, (_, q) => ({ q, r: 0, fixed }));
const widthOf = ({ left, right }) => right - left;

test('a roomy board is framed by its tiles, unless it is nearly empty', () => {
  const whole = frameOf(ROOMY, []);
  expect(frameForBuilding(ROOMY, row(5, true), [])).toEqual(whole);
  expect(widthOf(frameForBuilding(ROOMY, row(6, false), [])) / widthOf(whole)).toBeCloseTo(7 / 21, 2);
});

test('once the player has panned, a change of size leaves the board where it is', () => {
  const camera = new Camera();
  camera.resize(800, 600);
  camera.panBy(10, 10);
  const before = camera.toScreen({ x: 0, y: 0 });
  camera.resize(500, 400);
  expect(camera.toScreen({ x: 0, y: 0 })).toEqual({ x: expect.closeTo(before.x), y: expect.closeTo(before.y) });
});
