import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { renderPage } from '../testing/render-page.js';
import { withSearchIndex } from '../testing/search-index.js';

const patiently = { timeout: 30_000 };

async function openSearch() {
  vi.stubGlobal('fetch', withSearchIndex(fetch));
  const navigate = vi.fn();
  const { user } = renderPage({ site: { searchUrl: '/search/ready/' }, host: { navigate } });
  await user.keyboard('/');
  return { user, navigate, field: await screen.findByRole('combobox', {}, patiently) };
}

it("offers the site's sections, and then the last query too", async () => {
  const { user, navigate } = await openSearch();
  const listed = () => screen.getAllByRole('option').map((option) => option.textContent);
  expect(listed()).toEqual([expect.stringMatching(/^Buttons/), expect.stringMatching(/^Tables/)]);

  await user.keyboard('icon{Enter}');
  await waitFor(
    () => expect(navigate).toHaveBeenCalledWith('/api/button/#prop-iconSize'),
    patiently,
  );
  await user.keyboard('/');
  expect(listed()[0]).toBe('icon');
  await user.keyboard('{Enter}');
  expect(await screen.findByRole('option', { name: /Prop/ }, patiently)).toBeVisible();
});

it('leaves the keys of an input method to it', async () => {
  const { field, navigate } = await openSearch();
  fireEvent.keyDown(field, { key: 'Enter', isComposing: true });
  fireEvent.keyDown(field, { key: 'Enter', keyCode: 229 });
  fireEvent.keyDown(field, { key: 'Escape', isComposing: true });
  expect(navigate).not.toHaveBeenCalled();
  expect(field).toBeInTheDocument();
});

it('lets the reader turn off the slash, and keeps Ctrl+K', async () => {
  const { user } = await openSearch();
  await user.click(screen.getByRole('checkbox', { name: 'Open search with /' }));
  await user.keyboard('{Escape}/');
  expect(screen.queryByRole('combobox')).toBeNull();
  await user.keyboard('{Control>}k{/Control}');
  expect(screen.getByRole('combobox')).toHaveFocus();
});
