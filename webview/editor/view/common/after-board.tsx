import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { startToolkit } from '../../../shared/page-scripts';
import { afterFrame } from './after-frame';

const areControlsReady = signal(false);

/** The toolkit and its controls take longer than all the rest of the page, so they follow the board's first frame. */
export function showControlsAfterFrame(): void {
  afterFrame(() => {
    startToolkit();
    // The toolkit sets its colours in the next frame, which would style every control a second time.
    afterFrame(() => (areControlsReady.value = true));
  });
}

/** Holds controls. The room for them must not depend on them, or the board would shift when they come. */
export function AfterBoard({ children }: { children: ComponentChildren }): JSX.Element {
  return <>{areControlsReady.value && children}</>;
}
