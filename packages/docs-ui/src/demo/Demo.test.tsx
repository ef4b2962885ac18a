import { fireEvent, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createDemo, createVariant, toJsonUrl, toLines } from '../testing/models.js';
import { renderPage } from '../testing/render-page.js';

const SLOW = { timeout: 30_000 };
vi.setConfig({ testTimeout: 60_000 });

function renderDemo(block = {}, variant = {}, host = {}) {
  return renderPage({
    page: { body: [createDemo({ variants: [createVariant(variant)], ...block })] },
    host,
  });
}

const button = (name: string) => screen.findByRole('button', { name }, SLOW);
const frame = () => screen.getByRole('group', { name: 'Demo: Counter' });

afterEach(() => vi.restoreAllMocks());

describe('a demo', () => {
  it('runs, and starts again on a reset', async () => {
    const { user } = renderDemo();
    await user.click(await button('Count 0'));
    await button('Count 1');
    await user.click(await button('Reset demo'));
    await button('Count 0');
    expect(frame().dataset.state).toBe('live');
  });

  it.each([
    ['throws', 'This demo stopped with an error.Cannot read the rows of undefined.'],
    ['object', 'This demo stopped with an error.{"status":500}'],
    ['missing', "Couldn't load this demo.The network is down."],
  ])('says what went wrong when its module is "%s"', async (moduleId, text) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    renderDemo({}, { moduleId });
    await button('Try again');
    expect(screen.getByRole('alert').textContent).toContain(text);
    expect(frame().dataset.state).toBe('error');
  });

  it('shows a note and its source when it is withheld', () => {
    renderDemo({ withheld: 'Needs a key.' }, { moduleId: undefined });
    expect(screen.getByRole('note').textContent).toBe('Needs a key.');
    expect(frame().querySelector('pre').textContent).toBe('<button>Count {count}</button>');
    expect(screen.queryByText('Click or press Enter to edit')).toBeNull();
  });

  it('offers a retry when its source does not load', async () => {
    const { user } = renderDemo({}, { sourceUrl: 'data:,nonsense' });
    await user.click(await button('Show source'));
    await button('Try again');
    expect(screen.getByRole('alert').textContent).toContain("Couldn't load the source.");
  });
});

describe('an edit', () => {
  async function edit(code: string, others: Record<string, string> = {}, moduleId = 'counter') {
    const files = Object.entries({ 'a/Demo.tsx': '', ...others }).map(([path, code]) => ({
      path,
      code,
      html: toLines(code),
    }));
    const { user } = renderDemo({}, { moduleId, sourceUrl: toJsonUrl({ files: { TS: files } }) });
    frame().querySelector('pre').focus();
    await user.keyboard('{Enter}');
    fireEvent.change(await screen.findByRole('textbox', {}, SLOW), { target: { value: code } });
  }

  it.each([
    ['./b', 'a/b.ts'],
    ['./b.js', 'a/b.tsx'],
    ['..', 'index.js'],
    ['../c/', 'c/index.ts'],
  ])('resolves %s to %s', async (specifier, path) => {
    await edit(
      `import { n, Unused } from '${specifier}'; export default () => <button>{n as Unused}</button>`,
      { [path]: 'export const n = "Found";' },
    );
    expect(await button('Found')).toBeTruthy();
  });

  it('mends a demo that has stopped', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    await edit('export default () => <button>Mended</button>', {}, 'throws');
    expect(await button('Mended')).toBeTruthy();
  });

  it.each([
    ['export const a = 1;', 'Export a component as the default.'],
    ['\nconst = 1;', 'a/Demo.tsx, line 2'],
    ["import a from './gone'; export default a;", '“./gone” is not available here.'],
  ])('of %j leaves the demo running, and says why', async (code, message) => {
    await edit(code);
    await waitFor(() => expect(frame().textContent).toContain(message), SLOW);
    await button('Count 0');
  });

  it('stays text in the highlighted lines', async () => {
    const code = '/* <img src=x>\n&lt; */ export default () => <b title="</span>" />';
    await edit(code);
    expect(frame().querySelector('code').textContent).toBe(code);
    expect(frame().querySelectorAll('.c')).toHaveLength(2);
  });
});

describe('the export menu', () => {
  it.each([
    [{ sandboxes: false }, {}],
    [{}, { exportable: false }],
  ])('is absent for %j %j', async (block, variant) => {
    renderDemo(block, variant);
    await button('Count 0');
    expect(screen.queryByRole('button', { name: 'Open elsewhere' })).toBeNull();
  });

  it.each([
    ['an error', () => new Response('', { status: 500 })],
    ['no address', () => Response.json({})],
    [
      'an address that is not on the web',
      () => Response.json({ nextUrl: 'mailto:a@acme.example' }),
    ],
  ])('closes the tab and says so when the chat answers with %s', async (_, reply) => {
    const tab = { close: vi.fn(), location: { replace: vi.fn() } };
    vi.spyOn(window, 'open').mockReturnValue(tab);
    const { user } = renderDemo({ sandboxes: false, chatEndpoint: '/chat' });
    await user.click(await button('Open elsewhere'));
    const item = await screen.findByRole('menuitem', {}, SLOW);
    vi.spyOn(globalThis, 'fetch').mockResolvedValue(reply());
    await user.click(item);

    await screen.findByText("Couldn't open the chat. Please try again later.", {}, SLOW);
    expect(tab.close).toHaveBeenCalled();
    expect(tab.location.replace).not.toHaveBeenCalled();
  });
});
