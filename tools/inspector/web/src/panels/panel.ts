import type { JSX } from 'preact';

export interface Panel {
  key: string;
  title: string;
  /** It exists only while its tab is open, and so do its questions. */
  View: () => JSX.Element;
  /** For whatever it gathers while it is closed. */
  start?: () => void;
  /** For one that only some worlds have. */
  isShown?: () => boolean;
}
