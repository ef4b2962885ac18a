import type { Decorator, Preview } from '@storybook/react-vite';
import { getCssVariables } from '@vitrine/docs-theme/tokens';
import * as React from 'react';
import '../packages/docs-ads/src/styles.css';
import '../packages/docs-ui/src/styles/highlight.css';
import '../packages/docs-ui/src/styles/shell.css';

/** Does for a story what the pre-paint script does for a page. */
function RootAttributes({ mode, direction, density, language }: Record<string, string>) {
  React.useLayoutEffect(() => {
    const root = document.documentElement;
    Object.assign(root, { dir: direction, lang: language });
    root.dataset.mode = mode;
    root.toggleAttribute('data-dense', density === 'dense');
  }, [mode, direction, density, language]);
  return <style>{getCssVariables()}</style>;
}

const withRootAttributes: Decorator = (Story, { globals }) => (
  <>
    <RootAttributes {...globals} />
    <Story />
  </>
);

const toggle = (
  description: string,
  icon: 'mirror' | 'transfer' | 'collapse' | 'globe',
  items: string[],
) => ({
  description,
  toolbar: { icon, items, dynamicTitle: true },
});

const preview: Preview = {
  decorators: [withRootAttributes],
  parameters: {
    // The mode sets the background.
    backgrounds: { disable: true },
    viewport: {
      options: {
        phone: { name: 'Phone', styles: { width: '360px', height: '740px' } },
        desktop: { name: 'Desktop', styles: { width: '1440px', height: '900px' } },
      },
    },
  },
  globalTypes: {
    mode: toggle('Mode', 'mirror', ['light', 'dark']),
    direction: toggle('Direction', 'transfer', ['ltr', 'rtl']),
    density: toggle('Density', 'collapse', ['comfortable', 'dense']),
    language: toggle('Language', 'globe', ['en', 'zh']),
  },
  initialGlobals: { mode: 'light', direction: 'ltr', density: 'comfortable', language: 'en' },
};

export default preview;
