import { expect, test } from 'vitest';
import { centreOf, closeFrameOf, frameOf } from '../../../src/scene/geometry';
import { Camera } from '../../shared/camera';
import { frameForBuilding } from './features/framing';

const ROOMY = { radius: 10 };
const row = (count, fixed) => Array.from({ length: count }, (_, q) => ({ q, r: 0, fixed }));
const widthOf = ({ left, right }) => right - left;

test('a roomy board is framed by its tiles, or by its middle while it is nearly empty', () => {
  const whole = frameOf(ROOMY, []);
  expect(widthOf(frameForBuilding(ROOMY, row(5, true), [])) / widthOf(whole)).toBeCloseTo(9 / 21, 1);
  expect(frameForBuilding({ radius: 3 }, row(2, true), [])).toEqual(frameOf({ radius: 3 }, []));
  expect(widthOf(frameForBuilding(ROOMY, row(6, false), [])) / widthOf(whole)).toBeCloseTo(7 / 21, 2);
});

test('a picture shows a small board whole, and of a roomy one only the tiles', () => {
  expect(closeFrameOf({ radius: 4 }, row(2))).toEqual(frameOf({ radius: 4 }, []));
  expect(widthOf(closeFrameOf(ROOMY, row(5)))).toBeLessThan(widthOf(frameOf({ radius: 4 }, [])));
});

test('once the player has panned, a change of size leaves the board where it is', () => {
  const camera = new Camera();
  camera.resize(800, 600);
  camera.panBy(10, 10);
  const before = camera.toScreen({ x: 0, y: 0 });
  camera.resize(500, 400);
  expect(camera.toScreen({ x: 0, y: 0 })).toEqual({ x: expect.closeTo(before.x), y: expect.closeTo(before.y) });
});

test('tiles that are revealed together all come into view', () => {
  const camera = new Camera();
  camera.resize(500, 500);
  camera.framed.value = frameOf({ radius: 4 }, []);
  const tiles = row(8);
  camera.reveal(tiles[0], tiles);
  expect(tiles.filter((tile) => camera.isInViewport(camera.toScreen(centreOf(tile))))).toEqual(tiles);
});
