import { signal } from '@preact/signals';
import type { Ink } from '../../src/scene';

export interface Theme {
  readonly font: string;
  readonly colourOf: (ink: Ink) => string;
}

/** The inks are CSS variables, so that the canvas and the panels share one mapping to VS Code's colours. */
function readTheme(): Theme {
  const style = getComputedStyle(document.body);
  const colours = new Map<Ink, string>();
  return {
    font: style.fontFamily,
    colourOf(ink) {
      if (!colours.has(ink)) colours.set(ink, style.getPropertyValue(`--ink-${ink}`));
      return colours.get(ink) ?? '';
    },
  };
}

export const theme = signal(readTheme());

// VS Code writes a theme's colours into the root element's style, and its kind into the body's class.
const observer = new MutationObserver(() => (theme.value = readTheme()));
observer.observe(document.documentElement, { attributeFilter: ['style'] });
observer.observe(document.body, { attributeFilter: ['class'] });
