import { createSettingsStore, type Settings } from '@vitrine/docs-settings';
import { getPrePaintScript } from '@vitrine/docs-settings/pre-paint';
import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { attributes, block, clearAttributes, fakeSystem, resetBrowser } from './testing/browser.js';

beforeEach(resetBrowser);

const run = (defaults?: Partial<Settings>) => new Function(getPrePaintScript({ defaults }))();

it('applies the stored settings', () => {
  fakeSystem(false);
  localStorage.setItem('mui-mode', 'dark');
  localStorage.setItem('vitrine-direction', 'rtl');
  localStorage.setItem('vitrine-dense', 'true');
  document.cookie = 'codeVariant=JS; path=/';
  document.cookie = 'codeStyling=Tailwind; path=/';
  run();
  expect(attributes()).toEqual({
    'data-mode': 'dark',
    dir: 'rtl',
    'data-dense': '',
    'data-code-variant': 'JS',
    'data-code-styling': 'tailwind',
  });
});

it('is small, and holds nothing that could end a script element', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const script = getPrePaintScript({
    defaults: { mode: '</script>' as never, userLanguage: '<!--' },
  });
  expect(script).not.toContain('<');
  expect(script.length).toBeLessThan(1200);
  expect(error).toHaveBeenCalledOnce();
});

it('agrees with the store, whatever is stored, blocked or in the hash', () => {
  const text = (...valid: string[]) =>
    fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...valid) },
      {
        weight: 1,
        arbitrary: fc.oneof(fc.string(), fc.constantFrom('', '%', 'null', 'constructor')),
      },
    );
  const values = {
    'mui-mode': text('system', 'light', 'dark'),
    'vitrine-direction': text('ltr', 'rtl'),
    'vitrine-dense': text('true', 'false'),
    codeVariant: text('TS', 'JS'),
    codeStyling: text('system', 'tailwind', 'css', 'MUI System', 'MUI%20System', 'Tailwind', 'CSS'),
  };
  const stored = fc.record(values, { requiredKeys: [] });
  const visit = fc.oneof(
    stored.map((record) => JSON.stringify(record)),
    fc.json(),
    fc.string(),
    fc.constant('{"mui-mode":["dark"]}'),
  );
  const browser = fc.record({
    local: stored,
    cookies: stored,
    session: fc.option(visit, { freq: 2 }),
    name: fc.oneof(
      fc.string(),
      visit.map((json) => `vitrine-visit:${json}`),
    ),
    hash: fc.tuple(
      fc.array(text('tailwind-', 'css-', 'system-', 'A', '%0A', '%2D'), { maxLength: 3 }),
      text('.js', '.tsx', '%2Ejs', '.ts', '.js%0A'),
    ),
    blocked: fc.subarray(['local', 'session', 'cookies'] as const),
    systemDark: fc.boolean(),
    defaults: fc.record(
      {
        mode: fc.constantFrom('light', 'dark'),
        direction: fc.constant('rtl'),
        dense: fc.boolean(),
        codeVariant: fc.constant('JS'),
        codeStyling: fc.constantFrom('css', 'tailwind'),
      },
      { requiredKeys: [] },
    ),
  });

  fc.assert(
    fc.property(
      browser,
      ({ local, cookies, session, name, hash, blocked, systemDark, defaults }) => {
        resetBrowser();
        Object.entries(local).forEach(([key, value]) => localStorage.setItem(key, value));
        vi.spyOn(document, 'cookie', 'get').mockReturnValue(
          Object.entries(cookies)
            .map((pair) => pair.join('='))
            .join('; '),
        );
        if (session !== null) sessionStorage.setItem('vitrine-visit', session);
        window.name = name;
        history.replaceState(null, '', `#${hash.flat().join('')}`);
        blocked.forEach((kind) => block[kind]());
        fakeSystem(systemDark);

        run(defaults);
        const beforePaint = attributes();
        clearAttributes();
        createSettingsStore({ defaults }).subscribe(() => {})();
        expect(beforePaint).toHaveProperty('data-code-styling');
        expect(attributes()).toEqual(beforePaint);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

it.each([false, true])('puts a stored choice on <html>, with blocked storage: %s', (blocked) => {
  if (blocked) block.local();
  const script = getPrePaintScript({ choices: { 'data-banner': '</script>', 'data-tab': 'tab' } });
  createSettingsStore().setChoice('</script>', 'closed');
  new Function(script)();
  expect(script).not.toContain('<');
  expect(attributes()).toMatchObject({ 'data-banner': 'closed' });
  expect(attributes()).not.toHaveProperty('data-tab');
});
