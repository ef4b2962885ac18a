import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { createPage } from '../testing/models.js';
import { renderPage } from '../testing/render-page.js';

const entries = () =>
  [...document.querySelectorAll('.vt-sidebar a > span:first-child')].map(
    (entry) => entry.textContent,
  );

it('shows the active branch, with a text alternative for every badge', async () => {
  renderPage();
  expect(entries()).toEqual([
    'News',
    'Buttons',
    'Overview',
    'Sizes',
    'Groups',
    'Split',
    'Motion',
    'Tables',
  ]);
  expect(document.querySelector('.vt-sidebar [aria-current=page]')).toHaveTextContent('Sizes');
  const badges = [...document.querySelectorAll('.vt-sidebar [role=img]')];
  expect(badges.map((badge) => badge.getAttribute('aria-label'))).toEqual([
    'Pro plan',
    'New feature',
    'Premium plan',
    'Planned feature',
    'Unstable feature',
  ]);
});

it('loads another branch when it is opened, and keeps it open on the next page', async () => {
  const { user, show } = renderPage();
  await user.click(screen.getByText('Tables'));
  await screen.findByText('Sorting');
  show({ path: '/buttons/', href: '/buttons/' });
  expect(entries()).toContain('Sorting');
});

it('closes and opens the active branch', async () => {
  const { user } = renderPage();
  const group = document.querySelector('.vt-nav-group');
  await user.click(group);
  expect(entries()).toEqual(['News', 'Buttons', 'Tables']);
  expect(group).toHaveAttribute('aria-expanded', 'false');
  await user.click(group);
  await screen.findByText('Motion');
  expect(group).toHaveAttribute('aria-expanded', 'true');
});

it('gives a group that is a page both a link and a button', async () => {
  const [outside, buttons, tables] = createPage().navigation;
  const { user } = renderPage({
    page: { navigation: [outside, buttons, { ...tables, pathname: '/tables' }] },
  });
  expect(screen.getByText('Tables').closest('a')).not.toHaveAttribute('role');
  await user.click(screen.getByLabelText('Tables'));
  expect(await screen.findByText('Sorting')).toBeInTheDocument();
});
