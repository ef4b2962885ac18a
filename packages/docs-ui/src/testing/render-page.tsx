import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createSettingsStore } from '@vitrine/docs-settings';
import { DocsPage, DocsProvider } from '@vitrine/docs-ui';
import { vi } from 'vitest';
import { createHost } from './host.js';
import { createPage, createSite } from './models.js';

/** jsdom has no layout: here everything is near the screen, and nothing changes size or scrolls. */
function stubLayout() {
  class Observer {
    constructor(readonly callback) {}
    observe() {}
    disconnect() {}
  }
  vi.stubGlobal('ResizeObserver', Observer);
  vi.stubGlobal(
    'IntersectionObserver',
    class extends Observer {
      observe() {
        this.callback([{ isIntersecting: true }]);
      }
    },
  );
  vi.stubGlobal('scrollTo', () => {});
  Element.prototype.scrollIntoView = () => {};
}

/** Renders a whole page through the public exports. Each option overrides part of the fixture. */
export function renderPage({ page = {}, site = {}, host = {}, client = undefined, url = '' } = {}) {
  stubLayout();
  const model = createPage(page);
  history.replaceState(null, '', url || model.href);
  const settings = createSettingsStore({ isolated: true });
  const props = { site: createSite(site), host: createHost(host), client, settings };
  const view = (shown) => (
    <DocsProvider {...props}>
      <DocsPage page={shown} />
    </DocsProvider>
  );
  const { rerender } = render(view(model));
  return { user: userEvent.setup(), settings, show: (next) => rerender(view(createPage(next))) };
}
