/** The colours of one mode. Every text colour meets WCAG AA on `background`, `surface` and `raised`. */
export interface Colors {
  background: string;
  /** A step away from the page: code, the sidebar's hover, table heads. */
  surface: string;
  /** What floats above the page: menus, drawers, a selected segment. */
  raised: string;
  border: string;
  borderStrong: string;
  heading: string;
  text: string;
  textMuted: string;
  primary: string;
  onPrimary: string;
  info: string;
  success: string;
  warning: string;
  error: string;
  pro: string;
  premium: string;
}

/** The green of the edge of a glass pane, on neutrals with a trace of it. */
export const colors: Record<'light' | 'dark', Colors> = {
  light: {
    background: '#ffffff',
    surface: '#f6f8f7',
    raised: '#ffffff',
    border: '#e1e7e4',
    borderStrong: '#c3cdc9',
    heading: '#0e1a18',
    text: '#2a3735',
    textMuted: '#576662',
    primary: '#086f63',
    onPrimary: '#ffffff',
    info: '#1a5fb4',
    success: '#1b6f35',
    warning: '#8a5300',
    error: '#b3261e',
    pro: '#2f52c7',
    premium: '#835600',
  },
  dark: {
    background: '#0c1110',
    surface: '#121918',
    raised: '#1a2322',
    border: '#232e2c',
    borderStrong: '#3a4845',
    heading: '#f2f7f5',
    text: '#ccd7d4',
    textMuted: '#94a5a0',
    primary: '#5cd6c0',
    onPrimary: '#04211c',
    info: '#86b9ff',
    success: '#79d68f',
    warning: '#f0bd62',
    error: '#ff9a90',
    pro: '#a3b8ff',
    premium: '#e9c46f',
  },
};
