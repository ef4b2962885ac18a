import type { SettingsStore } from './store.js';

/** Writes to `<html>` exactly what the pre-paint script does. */
export function applyAttributes({ get, getResolvedMode }: SettingsStore): void {
  const html = document.documentElement;
  for (const [name, value] of Object.entries({
    'data-mode': getResolvedMode(),
    dir: get('direction'),
    'data-code-variant': get('codeVariant'),
    'data-code-styling': get('codeStyling'),
  })) {
    if (html.getAttribute(name) !== value) html.setAttribute(name, value);
  }
  html.toggleAttribute('data-dense', get('dense'));
}
