import add from '@vscode/codicons/src/icons/add.svg';
import swap from '@vscode/codicons/src/icons/arrow-swap.svg';
import task from '@vscode/codicons/src/icons/book.svg';
import text from '@vscode/codicons/src/icons/case-sensitive.svg';
import expanded from '@vscode/codicons/src/icons/chevron-down.svg';
import earlier from '@vscode/codicons/src/icons/chevron-left.svg';
import collapsed from '@vscode/codicons/src/icons/chevron-right.svg';
import breakpoint from '@vscode/codicons/src/icons/circle-large-filled.svg';
import noBreakpoint from '@vscode/codicons/src/icons/circle-large.svg';
import close from '@vscode/codicons/src/icons/close.svg';
import duplicate from '@vscode/codicons/src/icons/copy.svg';
import pause from '@vscode/codicons/src/icons/debug-pause.svg';
import reset from '@vscode/codicons/src/icons/debug-restart.svg';
import reverse from '@vscode/codicons/src/icons/debug-reverse-continue.svg';
import play from '@vscode/codicons/src/icons/debug-start.svg';
import stepBack from '@vscode/codicons/src/icons/debug-step-back.svg';
import stepPhase from '@vscode/codicons/src/icons/debug-step-into.svg';
import step from '@vscode/codicons/src/icons/debug-step-over.svg';
import edit from '@vscode/codicons/src/icons/edit.svg';
import error from '@vscode/codicons/src/icons/error.svg';
import picture from '@vscode/codicons/src/icons/file-media.svg';
import plot from '@vscode/codicons/src/icons/graph-line.svg';
import hint from '@vscode/codicons/src/icons/lightbulb.svg';
import digits from '@vscode/codicons/src/icons/list-ordered.svg';
import mirror from '@vscode/codicons/src/icons/mirror.svg';
import pass from '@vscode/codicons/src/icons/pass-filled.svg';
import pin from '@vscode/codicons/src/icons/pin.svg';
import waves from '@vscode/codicons/src/icons/pulse.svg';
import why from '@vscode/codicons/src/icons/question.svg';
import keys from '@vscode/codicons/src/icons/record-keys.svg';
import rotate from '@vscode/codicons/src/icons/redo.svg';
import shorten from '@vscode/codicons/src/icons/remove.svg';
import fit from '@vscode/codicons/src/icons/screen-full.svg';
import enter from '@vscode/codicons/src/icons/sign-in.svg';
import number from '@vscode/codicons/src/icons/symbol-numeric.svg';
import target from '@vscode/codicons/src/icons/target.svg';
import tools from '@vscode/codicons/src/icons/tools.svg';
import remove from '@vscode/codicons/src/icons/trash.svg';
import warning from '@vscode/codicons/src/icons/warning.svg';
import timing from '@vscode/codicons/src/icons/watch.svg';
import zoomIn from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOut from '@vscode/codicons/src/icons/zoom-out.svg';
import type { JSX } from 'preact';

const ICONS = {
  pause,
  reset,
  play,
  step,
  error,
  pass,
  fit,
  remove,
  warning,
  zoomIn,
  zoomOut,
  add,
  shorten,
  swap,
  close,
  edit,
  keys,
  mirror,
  rotate,
  duplicate,
  hint,
  timing,
  stepBack,
  stepPhase,
  reverse,
  target,
  waves,
  pin,
  why,
  breakpoint,
  noBreakpoint,
  expanded,
  collapsed,
  enter,
  earlier,
  digits,
  plot,
  picture,
  text,
  number,
  tools,
  task,
};
export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <span class={`icon icon-${name}`} aria-hidden="true" dangerouslySetInnerHTML={{ __html: ICONS[name] }} />
);
