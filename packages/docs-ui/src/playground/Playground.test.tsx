import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { createPlayground } from '../testing/playground.js';
import { renderPage } from '../testing/render-page.js';

const SLOW = { timeout: 30_000 };

async function start(query = '', body = [createPlayground()]) {
  // The page waits for the playground's code.
  const page = await act(async () => renderPage({ page: { body }, url: `/page/${query}` }));
  await screen.findAllByRole('button', { name: 'More' }, SLOW);
  return page;
}

const get = (role: string, name: string | RegExp) => screen.getByRole(role, { name });
const listCode = () => [...document.querySelectorAll('pre')].map((pre) => pre.textContent);

it('sets props through labelled controls, and writes only what differs from the defaults', async () => {
  const { user } = await start();
  expect(listCode()).toEqual(['<Rating>Rate</Rating>']);
  await user.click(within(get('radiogroup', 'size')).getByRole('radio', { name: 'large' }));
  await user.selectOptions(get('combobox', 'placement'), 'top-end');
  await user.type(get('textbox', 'children'), ' <it>');
  fireEvent.change(get('slider', 'stars'), { target: { value: '1' } });
  fireEvent.change(screen.getByLabelText('Pick color'), { target: { value: '#ff0000' } });

  expect(get('button', 'Rate <it> ★').style).toMatchObject({ color: 'rgb(255, 0, 0)' });
  const code =
    '<Rating\n  size="large"\n  placement="top-end"\n  color="#ff0000"\n  stars={1}\n>\n  {"Rate <it>"}\n</Rating>';
  expect(listCode()).toEqual([code]);
  await user.click(get('button', 'Copy code'));
  expect(await navigator.clipboard.readText()).toBe(code);

  await user.click(get('button', 'Reset'));
  await user.click(get('button', 'Show source'));
  expect(listCode()[0]).toContain('  return <Rating>Rate</Rating>;');
});

it('follows the component and logs its callbacks, with no new mount', async () => {
  const { user } = await start();
  const [pin, more] = [get('button', /^Rate/), get('button', 'More')];
  await user.click(pin);
  await user.click(more);
  expect([pin.ariaPressed, more.ariaExpanded, more.isConnected]).toEqual(['true', 'true', true]);
  expect(get('switch', 'open')).toHaveProperty('checked', true);
  expect(listCode()).toEqual(['<Rating pinned defaultOpen>Rate</Rating>']);
  expect([...get('log', 'Callbacks').children].map((line) => line.textContent)).toEqual([
    'onOpenChange({ open: true })',
    'onPinnedChange(true, click event)',
  ]);

  await user.click(get('switch', 'open'));
  expect(get('button', 'More').ariaExpanded).toBe('false');
});

it('keeps each playground of a page in the address, and ignores junk there', async () => {
  const junk =
    'Rating.size=huge&Rating.stars=99&Rating.pinned=1&Rating.onOpenChange=x&%E0=%&ref=a%20b';
  const { user } = await start(`?${junk}&Other.stars=5&Other.children=a%26b#top`, [
    createPlayground(),
    createPlayground({ id: 'Other' }),
  ]);
  expect(listCode()).toEqual(['<Rating>Rate</Rating>', '<Rating stars={5}>{"a&b"}</Rating>']);

  await user.click(screen.getAllByRole('switch', { name: 'pinned' })[0]);
  await user.click(screen.getAllByRole('button', { name: 'Copy link' })[0]);
  expect(await navigator.clipboard.readText()).toMatch(/Other.stars=5.*Rating.pinned=true#Rating$/);

  await user.click(screen.getAllByRole('button', { name: 'Reset' })[1]);
  const rest = '?Rating.onOpenChange=x&%E0=%&ref=a%20b&Rating.pinned=true#top';
  await waitFor(() => expect(location.search + location.hash).toBe(rest), SLOW);
});

it('contains a crash, and recovers with the next value', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await start();
  fireEvent.change(get('spinbutton', 'stars'), { target: { value: '-1' } });
  expect((await screen.findByRole('alert', {}, SLOW)).textContent).toContain('Invalid count');
  fireEvent.change(get('spinbutton', 'stars'), { target: { value: '2' } });
  expect(await screen.findByRole('button', { name: 'Rate ★★' }, SLOW)).toBeTruthy();
});
