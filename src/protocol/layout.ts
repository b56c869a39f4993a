import * as v from 'valibot';

/** The two groups of panes around the canvas, and the panes in them. */
const FOLDABLES = ['tools', 'task', 'palette', 'tile', 'puzzle', 'test'] as const;
export type Foldable = (typeof FOLDABLES)[number];

/** A group has a size for each place in which it can stand, so that resizing it in one leaves the others alone. */
const SIZES = ['toolsLeft', 'toolsAbove', 'taskRight', 'taskAlone', 'taskBelow', 'palette', 'puzzle', 'tile'] as const;
export type SizeName = (typeof SIZES)[number];

export const layoutSchema = v.object({
  folded: v.array(v.picklist(FOLDABLES)),
  /** In CSS pixels. A size that the player has not set is left to the stylesheet. */
  sizes: v.record(v.picklist(SIZES), v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)))),
});

/** How the player has arranged the panes. It is the same for all boards. */
export type PaneLayout = v.InferOutput<typeof layoutSchema>;
