import type { JSX } from 'preact';
import { COMMANDS, type SimpleAction } from '../../../../src/protocol';
import { Icon, type IconName } from '../../../shared/icon';
import { IS_MAC } from '../../../shared/platform';
import { Button } from '../../../shared/toolkit';
import { useEditor } from './editor-context';

const KEY_NAMES: Partial<Record<string, string>> = {
  mod: IS_MAC ? 'Cmd' : 'Ctrl',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

const SHIFTED: Partial<Record<string, string[]>> = { 'shift+/': ['?'], 'shift+=': ['+'] };

export function keyLabel(key: string): string {
  const words = SHIFTED[key] ?? key.replace(/\[Digit(\d)\]/, '$1').split('+');
  return words.map((word) => KEY_NAMES[word] ?? word.replace(/^./, (letter) => letter.toUpperCase())).join('+');
}

/** An icon that does what a command does, and whose tooltip teaches its key. */
export function ActionButton({
  kind,
  icon,
  ...state
}: {
  kind: SimpleAction;
  icon: IconName;
  pressed?: boolean;
  unavailable?: boolean;
}): JSX.Element {
  const editor = useEditor();
  const { title = kind, keys: [key] = [] } = COMMANDS.find(({ id }) => id === kind) ?? {};
  return (
    <Button
      appearance="icon"
      label={title}
      title={key ? `${title} (${keyLabel(key)})` : title}
      {...state}
      onClick={() => editor.perform({ kind })}
    >
      <Icon name={icon} />
    </Button>
  );
}
