import { cellId, outletId, outletInto, type Cell, type Outlet } from '../../../../src/model';
import type { BreakpointView } from '../../../../src/protocol';
import {
  CELL_RADIUS,
  centreOf,
  drawGlow,
  isTrack,
  TILE_RADIUS,
  touches,
  type Box,
  type Look,
  type Mark,
  type Painter,
  type Scene,
} from '../../../../src/scene';
import type { Editor } from '../../model/editor';

/** The shapes are those of VS Code's own margin. */
const ACTIVE: Look = { fill: 'breakpoint', stroke: 'background', text: 'background' };
const INACTIVE: Look = { fill: 'background', stroke: 'faint', width: 2, text: 'faint' };
const WATCH: Look = { ...ACTIVE, shape: 'hexagon' };
const PIN: Look = { fill: 'live', stroke: 'background', text: 'liveText' };

/** Goes under the tiles: the causes of an explanation, dashed where there was no value. */
export function drawCauses(editor: Editor, painter: Painter, box: Box, zoom: number): void {
  const lit = editor.explanation.lit.value;
  const flow = lit && editor.scenes.flow.value;
  if (!lit || !flow) return;
  for (const valid of [false, true]) {
    const tileOn = (cell: Cell) => (touches(box, cell) ? flow.grid.get(cellId(cell)) : undefined);
    const tiles = [...lit.cells.values()].flatMap((each) => (each.valid === valid && tileOn(each.cell)) || []);
    const bodies = tiles.filter((tile) => !isTrack(flow, tile));
    const outlets = lit.links.flatMap((link) => {
      const reader = link.valid === valid && tileOn(link.reader);
      return (reader && outletInto(flow.grid, reader, link.port)) || [];
    });
    const width = Math.max(valid ? 5 : 2, 1 / zoom);
    painter.shapes({ stroke: 'cause', width, dashed: !valid }, (pen) => pen.hexagons(bodies, TILE_RADIUS + 4));
    drawGlow(painter, flow, outlets, { stroke: 'cause', width: 20, opacity: valid ? 0.6 : 0.25 });
  }
}

/** Goes under the tiles: the breakpoint that was hit. */
export function drawHit(editor: Editor, painter: Painter): void {
  const cell = editor.run.hitCell.value;
  if (cell) painter.shapes({ fill: 'cause', opacity: 0.7 }, (pen) => pen.hexagons([cell], CELL_RADIUS - 1));
}

/** Goes under the tiles: the loop and the nets that the player points at. */
export function drawTrace(editor: Editor, painter: Painter, box: Box, zoom: number): void {
  const trace = editor.pointing.trace.value;
  const flow = trace && editor.scenes.flow.value;
  if (!trace || !flow) return;
  const seen = (outlets: readonly Outlet[]): Outlet[] => outlets.filter(({ tile }) => touches(box, tile));
  const loop = seen(trace.loop);
  const width = Math.max(18, 3 / zoom);
  const bodies = loop.map(({ tile }) => tile).filter((tile) => !isTrack(flow, tile));
  const onNet = new Set(trace.nets.map(outletId));
  painter.shapes({ stroke: 'source', width: width / 2, opacity: 0.45 }, (pen) => pen.hexagons(bodies, TILE_RADIUS + 2));
  drawGlow(
    painter,
    flow,
    loop.filter((outlet) => !onNet.has(outletId(outlet))),
    { stroke: 'source', width, opacity: 0.45 },
  );
  drawGlow(painter, flow, seen(trace.nets), { stroke: 'live', width, opacity: 0.6 });
}

function breakpointMark({ enabled, fault, logMessage, condition, hitCondition }: BreakpointView): Omit<Mark, 'at'> {
  const look = enabled && !fault ? ACTIVE : INACTIVE;
  return {
    corner: 'upperLeft',
    look: logMessage ? { ...look, shape: 'diamond' } : look,
    sign: condition || hitCondition ? '=' : '',
  };
}

/** Breakpoints, data breakpoints and pins. */
export function marksOf({ run, board }: Editor, scene: Scene, box: Box): Mark[] {
  const { breakpoints, watches, pins } = run.marks.value;
  const on = (cell: Cell | undefined, mark: Omit<Mark, 'at'>): Mark[] =>
    cell && touches(box, cell) ? [{ ...mark, at: centreOf(cell) }] : [];
  return [
    ...breakpoints.flatMap(([id, breakpoint]) => on(scene.grid.get(id), breakpointMark(breakpoint))),
    ...watches.flatMap(({ path }) => on(board.ownCell(path), { corner: 'lowerLeft', look: WATCH })),
    ...pins.flatMap((pin) => ('path' in pin ? on(board.ownCell(pin.path), { corner: 'upperRight', look: PIN, sign: '~' }) : [])),
  ];
}
