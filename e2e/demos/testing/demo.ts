import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { REPO } from '../../support/vitrine';

const lzString = createRequire(join(REPO, 'packages/docs-ui/'))('lz-string');

export const stageOf = (demo: Locator) => demo.locator('.vt-stage');

export const press = (within: Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

/** Starts editing whichever source shows, and gives the field. */
export async function startEditing(demo: Locator) {
  await demo.locator('pre').press('Enter');
  const field = demo.locator('pre textarea');
  await expect(field).toBeFocused();
  return field;
}

export async function replaceInSource(demo: Locator, from: string, to: string) {
  const field = await startEditing(demo);
  await field.fill((await field.inputValue()).replace(from, to));
}

/** Exports a demo, and gives the files that the new tab would post. The request never leaves the browser. */
export async function exportDemo(page: Page, demo: Locator, sandbox = 'StackBlitz') {
  const address =
    sandbox === 'StackBlitz'
      ? 'https://stackblitz.com/run'
      : 'https://codesandbox.io/api/v1/sandboxes/define';
  const context = page.context();
  let body;
  await context.route(
    (url) => url.origin + url.pathname === address,
    (route) => {
      body = route.request().postData();
      return route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' });
    },
    { times: 1 },
  );
  await press(demo, 'Open elsewhere');
  const opened = context.waitForEvent('page');
  await page.getByRole('menuitem', { name: `Open in ${sandbox}` }).click();
  const tab = await opened;
  await expect.poll(() => body).toBeTruthy();
  await tab.close();
  await expect(page.getByRole('menu')).toBeHidden();

  const fields = new URLSearchParams(body);
  if (sandbox === 'CodeSandbox') {
    expect(fields.get('parameters')).toMatch(/^[\w-]+$/);
    const base64 = fields.get('parameters').replaceAll('-', '+').replaceAll('_', '/');
    const { files } = JSON.parse(lzString.decompressFromBase64(base64));
    return Object.fromEntries(Object.entries(files).map(([path, { content }]) => [path, content]));
  }
  expect(fields.get('project[template]')).toBe('node');
  return Object.fromEntries(
    [...fields].flatMap(([name, content]) => {
      const path = /^project\[files\]\[(.*)\]$/.exec(name)?.[1];
      // A form sends every line feed as CRLF.
      return path ? [[path, content.replaceAll('\r\n', '\n')]] : [];
    }),
  );
}
