// Those of VS Code's keys that differ on a Mac by more than Cmd for Ctrl.
const IS_MAC = process.platform === 'darwin';

export const END_OF_TEXT = IS_MAC ? 'Meta+ArrowDown' : 'Control+End';
export const RENAME_FILE = IS_MAC ? 'Enter' : 'F2';
