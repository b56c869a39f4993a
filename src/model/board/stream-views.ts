export const VIEW_KINDS = ['plot', 'picture', 'text', 'number'] as const;
export type ViewKind = (typeof VIEW_KINDS)[number];

export const VIEW_INFO: Readonly<Record<ViewKind, { readonly title: string; readonly help: string }>> = {
  plot: { title: 'Plot', help: 'Each value is a height.' },
  picture: { title: 'Picture', help: 'Each value is a pixel, row by row. 0 is the background, and 1 to 7 are colours.' },
  text: { title: 'Text', help: 'Each value is a Unicode code point.' },
  number: { title: 'Number', help: 'The latest value, large.' },
};

export type ViewStyle = { readonly as: Exclude<ViewKind, 'picture'> } | { readonly as: 'picture'; readonly width: number };

/** How a stream is shown beside its table. */
export type ViewSetting = ViewStyle & { readonly stream: string };

const FIRST_WIDTH = 16;

/** What a view starts as when it is switched to a kind. */
export const styleOfKind = (as: ViewKind): ViewStyle => (as === 'picture' ? { as, width: FIRST_WIDTH } : { as });
