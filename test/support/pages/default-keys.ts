import { COMMANDS, commandsOf, type CommandName } from '../../../src/protocol/commands';

export type KeyPress = Pick<KeyboardEvent, 'code' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey' | 'repeat'>;

const SIGNS = { Comma: ',', Period: '.', Slash: '/', Minus: '-', Equal: '=' };

/** The command that the default keybindings run for a key on a page. */
export function commandFor(page: string, press: KeyPress): CommandName | undefined {
  const key = [
    (press.ctrlKey || press.metaKey) && 'ctrl',
    press.shiftKey && 'shift',
    press.altKey && 'alt',
    SIGNS[press.code] ?? press.code.replace(/^(Key|Digit|Arrow)/, '').toLowerCase(),
  ]
    .filter(Boolean)
    .join('+');
  return commandsOf(page).find((name) => {
    const { keys, repeats } = COMMANDS[name];
    return keys?.includes(key) && (repeats || !press.repeat);
  });
}
