import { delimiter, dirname, join } from 'node:path';
import { exportDemo } from '../demos/testing/demo';
import { findViolations, liveDemo, open } from '../support/page';
import { expect, test, userEnv, versionsOf } from './support';

const SITE = {
  'vitrine.config.ts': `import { defineConfig } from '@vitrine/docs-cli';

export default defineConfig({
  title: 'Acme UI',
  languages: ['en', 'zh'],
  products: [
    {
      id: 'buttons',
      name: 'Buttons',
      root: '/buttons',
      versions: [{ text: 'v2', current: true }, { text: 'v1', href: 'https://v1.acme.example/' }],
    },
    { id: 'tables', name: 'Tables', root: '/tables' },
  ],
  api: [{ path: '/api', from: './src/index.tsx', importFrom: 'acme' }],
});
`,
  'src/index.tsx': `import Button, { type ButtonProps } from '@mui/material/Button';

export interface SaveButtonProps extends ButtonProps {
  /** Whether there is anything to save. */
  dirty?: boolean;
}

export function SaveButton({ dirty, ...props }: SaveButtonProps) {
  return <Button disabled={!dirty} {...props} />;
}
`,
  'content/index.md': '# Welcome\n',
  'content/tables/index.md': '# Tables\n\n## Sorting\n\nClick a header.\n',
  'content/buttons/index.md': '# Buttons\n\n{{"demo": "Counter.tsx"}}\n',
  'content/buttons/Counter.tsx': `import Button from '@mui/material/Button';
import { major } from '@mui/material/version';
import { useState } from 'react';

export default function Counter() {
  const [count, setCount] = useState(0);
  return <Button onClick={() => setCount(count + 1)}>Version {major}, count {count}</Button>;
}
`,
};

test('a site works on Node 24 with Material UI 9', async ({ project, page }) => {
  const runtime = project.at('runtime');
  await runtime.write({ 'package.json': JSON.stringify({ dependencies: { node: '24' } }) });
  await runtime.install('npm');
  const node = join(runtime.root, 'node_modules/node/bin/node');
  const options = { node, env: { PATH: dirname(node) + delimiter + userEnv().PATH } };
  expect(await project.run('node', ['--version'], options)).toMatch(/^v24\./);

  const site = project.at('site');
  await site.writeManifest({
    dependencies: {
      '@vitrine/docs-cli': '*',
      '@mui/material': '^9.0.0',
      ...(await versionsOf('next', 'react', 'react-dom', '@emotion/react', '@emotion/styled')),
    },
    devDependencies: await versionsOf('@types/react'),
    pnpm: { strictPeerDependencies: true },
  });
  await site.write(SITE);
  await site.install('pnpm', options);
  expect(await site.build(options)).not.toMatch(/warning/i);
  await site.run(node, [site.bin, 'check'], options);
  const { url } = await site.serve('preview', options);

  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const item = (name: string | RegExp) => page.getByRole('menuitem', { name });
  await open(page, `${url}buttons/`);

  await test.step('a demo, and its export menu', async () => {
    const demo = await liveDemo(page, 'Counter');
    await button('Version 9, count 0').click();
    await expect(button('Version 9, count 1')).toBeVisible();
    await demo.getByRole('button', { name: 'Open elsewhere' }).press('Enter');
    await expect(item('StackBlitz')).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await expect(item('CodeSandbox')).toBeFocused();
    expect(await findViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(button('Open elsewhere')).toBeFocused();
    expect(JSON.parse((await exportDemo(page, demo))['package.json']).dependencies).toMatchObject({
      '@mui/material': expect.stringMatching(/^9\./),
    });
  });

  await test.step('the feedback form', async () => {
    await button('Yes').click();
    await page.getByRole('textbox', { name: 'What helped most?' }).fill('The demo.');
    await button('Send comment').click();
    await expect(button('Send comment')).toBeHidden();
    await expect(page.getByText('Feedback submitted')).toBeVisible();
  });

  await test.step('the product menu, whose captions take no focus', async () => {
    await button(/Switch product/).press('Enter');
    await expect(item('Buttons')).toBeFocused();
    for (const name of ['Tables', 'v2', 'v1', 'Buttons', 'Tables']) {
      await page.keyboard.press('ArrowDown');
      await expect(item(name)).toBeFocused();
    }
    expect(await findViolations(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${url}tables/`);
    await expect(page.getByRole('menu')).toBeHidden();
  });

  await test.step('search', async () => {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox').fill('dirty');
    await expect(page.getByRole('option').first()).toContainText('anything to save');
    await expect(page.getByRole('dialog')).toHaveCSS('width', '680px');
    expect(await findViolations(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/api\/save-button\/#.*dirty/);
  });

  await test.step('the settings drawer, which changes sides', async () => {
    await button('Open settings').click();
    for (const name of ['Dark', 'Dense', 'Right to left']) {
      await button(name).click();
      await expect(button(name)).toHaveAttribute('aria-pressed', 'true');
    }
    await expect(page.locator('html')).toHaveAttribute('data-mode', 'dark');
    await expect.poll(async () => (await page.getByRole('dialog').boundingBox()).x).toBe(0);
    expect(await findViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(button('Open settings')).toBeFocused();
  });

  await test.step('the language menu', async () => {
    await button('Change language').click();
    await item('中文').click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
  });

  await test.step('the development server', async () => {
    const dev = await site.serve('dev', options);
    await open(page, `${dev.url}buttons/`);
    // Each of these is compiled when it is first asked for, which takes as long as it takes.
    await button('Version 9, count 0').waitFor();
    const overlay = page.getByRole('menu').or(page.getByRole('dialog'));
    // Material UI warns of a removed prop in development only.
    for (const name of [/Switch product/, 'Open elsewhere', 'Open settings', /^Search/]) {
      await button(name).click();
      await overlay.waitFor();
      await page.keyboard.press('Escape');
      await expect(overlay).toBeHidden();
    }
  });
});
