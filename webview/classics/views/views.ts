import type { ClassicName } from '../../../src/classics';
import { cubeView } from './cube';
import { fifteenView } from './fifteen';
import { netView } from './net';
import { netslideView } from './netslide';
import { patternView } from './pattern';
import { rectanglesView } from './rectangles';
import { sixteenView } from './sixteen';
import { soloView } from './solo';
import type { View, ViewContext } from './view';

const VIEWS: Readonly<Record<ClassicName, (context: ViewContext<never>) => View>> = {
  net: netView,
  cube: cubeView,
  fifteen: fifteenView,
  sixteen: sixteenView,
  rectangles: rectanglesView,
  netslide: netslideView,
  pattern: patternView,
  solo: soloView,
};

/** The context must hold a state of that game. */
export const viewOf = (game: ClassicName, context: ViewContext<unknown>): View => VIEWS[game](context as ViewContext<never>);
