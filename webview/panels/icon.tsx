import pause from '@vscode/codicons/src/icons/debug-pause.svg';
import reset from '@vscode/codicons/src/icons/debug-restart.svg';
import play from '@vscode/codicons/src/icons/debug-start.svg';
import step from '@vscode/codicons/src/icons/debug-step-over.svg';
import error from '@vscode/codicons/src/icons/error.svg';
import pass from '@vscode/codicons/src/icons/pass-filled.svg';
import fit from '@vscode/codicons/src/icons/screen-full.svg';
import remove from '@vscode/codicons/src/icons/trash.svg';
import warning from '@vscode/codicons/src/icons/warning.svg';
import zoomIn from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOut from '@vscode/codicons/src/icons/zoom-out.svg';
import type { JSX } from 'preact';

const ICONS = { pause, reset, play, step, error, pass, fit, remove, warning, zoomIn, zoomOut };
export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <span class={`icon icon-${name}`} aria-hidden="true" dangerouslySetInnerHTML={{ __html: ICONS[name] }} />
);
