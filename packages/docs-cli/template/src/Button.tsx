import type { ComponentProps } from 'react';
import './Button.css';

export interface ButtonProps extends ComponentProps<'button'> {
  /** How much the button stands out. Keep `solid` for the main action of a view. */
  variant?: 'solid' | 'outline' | 'plain';
  /** The button's height, and the size of its text. */
  size?: 'small' | 'medium' | 'large';
  /** Shows a spinner, and ignores clicks. The button keeps its focus. */
  loading?: boolean;
}

/** A button starts an action, such as saving a form. */
export function Button({
  variant = 'solid',
  size = 'medium',
  loading = false,
  className = '',
  onClick,
  ...props
}: ButtonProps) {
  return (
    <button
      type="button"
      className={`acme-button ${className}`}
      data-variant={variant}
      data-size={size}
      aria-busy={loading}
      onClick={loading ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}
