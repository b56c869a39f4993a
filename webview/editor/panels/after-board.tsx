import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** As in layout.css. */
const NARROW = '(width < 620px)';

/** Controls are slow to make, so they wait for the board's first paint. Not in a narrow page, where they would push it down. */
export function AfterBoard({ children }: { children: ComponentChildren }): JSX.Element {
  const [isShown, setShown] = useState(() => matchMedia(NARROW).matches);
  useEffect(() => setShown(true), []);
  return <>{isShown && children}</>;
}
