import type { ClassicName } from '../../../src/classics';
import { cubeView } from './cube';
import { fifteenView } from './fifteen';
import { netView } from './net';
import { netslideView } from './netslide';
import { patternView } from './pattern';
import { rectanglesView } from './rectangles';
import { sixteenView } from './sixteen';
import { soloView } from './solo';
import type { Table, View } from './view';

const VIEWS: Readonly<Record<ClassicName, (table: Table<never>) => View>> = {
  net: netView,
  cube: cubeView,
  fifteen: fifteenView,
  sixteen: sixteenView,
  rectangles: rectanglesView,
  netslide: netslideView,
  pattern: patternView,
  solo: soloView,
};

/** The table must hold a state of that game. */
export const viewOf = (game: ClassicName, table: Table<unknown>): View => VIEWS[game](table as Table<never>);
