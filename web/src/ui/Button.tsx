import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "class"> {
  icon?: IconName;
  /** The name and tooltip of a button that shows only its icon. */
  label?: string;
  kind?: "plain" | "primary" | "quiet" | "link";
  class?: string;
}

export function Button({ icon, label, kind, class: extra = "", children, ...rest }: ButtonProps) {
  const look = children ? (kind ?? "plain") : `${kind ?? "quiet"} icon-only`;
  return (
    <button type="button" class={`button ${look} ${extra}`} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
