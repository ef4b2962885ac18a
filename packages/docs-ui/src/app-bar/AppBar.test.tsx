import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { renderPage } from '../testing/render-page.js';

const getLinks = async () =>
  (await screen.findAllByRole('menuitem')).map((item) => item.getAttribute('href'));

it('lists the products, then the versions of this one', async () => {
  const { user } = renderPage();
  await user.click(screen.getByRole('button', { name: 'Buttons v2: Switch product or version' }));
  expect(await getLinks()).toEqual([
    '/buttons/',
    '/tables/',
    '/buttons/sizes/',
    'https://v1.acme.example/buttons/',
  ]);
});

it('links to the same path, query and hash in each language', async () => {
  const { user } = renderPage({ url: '/buttons/sizes/?a=1#small' });
  await user.click(screen.getByRole('button', { name: 'Change language' }));
  expect(await getLinks()).toEqual(['/buttons/sizes/?a=1#small', '/zh/buttons/sizes/?a=1#small']);
});

it('has no menu that would have nothing in it', () => {
  renderPage({
    site: { products: [], languages: [{ code: 'en', label: 'English', direction: 'ltr' }] },
    page: { productId: undefined, productIdentifier: { name: 'Acme UI', versions: [] } },
  });
  expect(screen.queryByRole('button', { name: /language|version/ })).toBeNull();
});

it('toggles the colour mode', async () => {
  const { user, settings } = renderPage();
  await user.click(screen.getByRole('button', { name: 'Switch to dark mode' }));
  expect(settings.get('mode')).toBe('dark');
  await user.click(screen.getByRole('button', { name: 'Switch to light mode' }));
  expect(settings.get('mode')).toBe('light');
});

it('changes every setting in the drawer', async () => {
  const { user, settings } = renderPage();
  await user.click(screen.getByRole('button', { name: 'Open settings' }));
  const drawer = within(await screen.findByRole('dialog', { name: 'Settings' }));
  for (const [name, key, value] of [
    ['Dark', 'mode', 'dark'],
    ['Right to left', 'direction', 'rtl'],
    ['Dense', 'dense', true],
    ['JavaScript', 'codeVariant', 'JS'],
    ['Tailwind', 'codeStyling', 'tailwind'],
    ['中文', 'userLanguage', 'zh'],
  ]) {
    await user.click(drawer.getByRole('button', { name }));
    expect(settings.get(key)).toBe(value);
    expect(drawer.getByRole('button', { name })).toHaveAttribute('aria-pressed', 'true');
  }
});
