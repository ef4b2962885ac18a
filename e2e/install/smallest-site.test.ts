import { findViolations, liveDemo, open } from '../support/page';
import { expect, test, versionsOf } from './support';

test('the smallest site builds from packed tarballs', async ({ page, project }) => {
  await project.writeManifest({
    dependencies: { '@vitrine/docs-cli': '*', ...(await versionsOf('next', 'react', 'react-dom')) },
  });
  await project.write({
    'vitrine.config.ts':
      "import { defineConfig } from '@vitrine/docs-cli';\n\nexport default defineConfig({ title: 'Acme UI' });\n",
    'content/index.md': '# Counter\n\n{{"demo": "Counter.tsx"}}\n',
    'content/Counter.tsx': `import { useState } from 'react';

export default function Counter() {
  const [count, setCount] = useState(0);
  return <button style={{ padding: 8 }} onClick={() => setCount(count + 1)}>Count {count}</button>;
}
`,
  });
  await project.install('pnpm');
  await project.build();

  await open(page, (await project.serve('preview')).url);
  await expect(page).toHaveTitle('Counter – Acme UI');
  const counter = (await liveDemo(page, 'Counter')).getByRole('button', { name: 'Count' });
  await counter.click();
  await expect(counter).toHaveText('Count 1');
  expect(await findViolations(page)).toEqual([]);

  await page.getByRole('button', { name: 'Open settings' }).click();
  await page.getByRole('button', { name: 'Dark', exact: true }).click();
  await expect(page.locator('html')).toHaveAttribute('data-mode', 'dark');
  expect(await page.content()).not.toContain('MUI X');
});
