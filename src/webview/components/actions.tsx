import type { VNode } from 'preact';
import type { CommandName } from '../../protocol/commands';
import { Button } from './button';

export type Action<Command = CommandName> = readonly [command: Command, label: string, isEnabled?: boolean];

export interface ActionsProps<Command> {
  readonly id?: string;
  readonly actions: readonly Action<Command>[];
  readonly run: (command: Command) => void;
  /** Whether the first button is the obvious next step. */
  readonly leads?: boolean;
}

/** A row of buttons. Each keeps its place and its element while its label changes, so that it can be pressed again. */
export function Actions<Command extends string>({ id, actions, run, leads }: ActionsProps<Command>): VNode {
  return (
    <div id={id} class="actions">
      {actions.map(([command, label, isEnabled = true], place) => (
        <Button
          key={place}
          {...{ command, label }}
          appearance={leads && place === 0 ? 'primary' : 'secondary'}
          disabled={!isEnabled}
          onClick={() => run(command)}
        />
      ))}
    </div>
  );
}
