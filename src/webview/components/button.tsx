/** The only file that knows the toolkit, so that it can be swapped. */
import { provideVSCodeDesignSystem, vsCodeButton } from '@vscode/webview-ui-toolkit';
import { createElement, type ComponentChildren, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from './icon';

provideVSCodeDesignSystem().register(vsCodeButton());

export interface ButtonProps {
  readonly label: string;
  readonly onClick: () => void;
  readonly appearance?: 'primary' | 'secondary' | 'icon';
  readonly disabled?: boolean;
  readonly class?: string;
  readonly title?: string;
  /** What the button does, for one whose place is taken by others in turn. */
  readonly command?: string;
  /** What it shows, if not its label. */
  readonly children?: ComponentChildren;
}

export function Button({
  label,
  onClick,
  appearance = 'secondary',
  command = '',
  children,
  ...rest
}: ButtonProps): VNode {
  // A button that appears under the pointer, or gets another command, must not take the second half of a double click.
  const meant = useRef<string | undefined>(undefined);
  const click = ({ detail }: MouseEvent): void => {
    if (detail <= 1) meant.current = command;
    if (meant.current === command && !rest.disabled) onClick();
  };
  const props = { ...rest, disabled: rest.disabled ?? false, appearance, 'aria-label': label, onClick: click };
  return <>{createElement('vscode-button', { ...props, 'data-command': command || undefined }, children ?? label)}</>;
}

export interface IconButtonProps extends Omit<ButtonProps, 'appearance' | 'children'> {
  readonly icon: string;
  /** Shows a switch as on. */
  readonly isOn?: boolean;
}

export function IconButton({ icon, isOn, ...props }: IconButtonProps): VNode {
  return (
    <Button appearance="icon" title={props.label} class={isOn ? 'on' : ''} {...props}>
      <Icon name={icon} />
    </Button>
  );
}
