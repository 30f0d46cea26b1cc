/** The only file that knows the toolkit, so that it can be swapped. */
import { provideVSCodeDesignSystem, vsCodeButton } from '@vscode/webview-ui-toolkit';
import { createElement, type ComponentChildren, type VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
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

export interface IconButtonProps extends Pick<ButtonProps, 'label' | 'onClick' | 'disabled' | 'class'> {
  readonly icon: string;
  /** Shows a switch as on. */
  readonly isOn?: boolean;
}

/** The page is redrawn at every move, and these buttons are most of it, so one that looks the same is passed over. */
export function IconButton({ icon, isOn, onClick, ...props }: IconButtonProps): VNode {
  const latestClick = useRef(onClick);
  latestClick.current = onClick;
  return useMemo(
    () => (
      <Button
        appearance="icon"
        title={props.label}
        class={isOn ? 'on' : ''}
        {...props}
        onClick={() => latestClick.current()}
      >
        <Icon name={icon} />
      </Button>
    ),
    [icon, isOn, props.label, props.disabled, props.class],
  );
}
