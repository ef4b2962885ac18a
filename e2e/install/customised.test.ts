import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { replaceInSource, stageOf } from '../demos/testing/demo';
import { findViolations, holdScripts, hydrated, liveDemo, open, PHONE } from '../support/page';
import { expect, test, versionsOf, type Project } from './support';

const BRAND = { light: 'rgb(67, 56, 202)', dark: 'rgb(199, 210, 254)' };
const SIDEBAR = { name: 'التوثيق' };

/** An Arabic site under `/kit`, beside the source of an unpublished Tailwind library. */
async function createWorkspace(project: Project) {
  await cp(join(import.meta.dirname, 'fixtures/workspace'), project.root, { recursive: true });
  const react = await versionsOf('react', 'react-dom', '@types/react', '@types/react-dom');
  const dependencies = {
    ...react,
    ...(await versionsOf('next')),
    '@vitrine/docs-cli': '*',
    '@fontsource-variable/vazirmatn': '5.3.0',
    '@svgr/webpack': '8.1.0',
    katex: '^0.16.0',
    'rehype-katex': '^7.0.1',
    'remark-math': '^6.0.0',
  };
  await project.writeManifest({});
  await project.write({
    'docs/package.json': JSON.stringify({ name: 'docs', private: true, dependencies }),
    'ui/package.json': JSON.stringify({ name: '@qamar/ui', version: '2.1.0', dependencies: react }),
  });
  await project.install('pnpm');

  const site = project.at('docs');
  for (const subset of ['arabic', 'latin']) {
    const font = `@fontsource-variable/vazirmatn/files/vazirmatn-${subset}-wght-normal.woff2`;
    await cp(
      join(site.root, 'node_modules', font),
      join(site.root, `public/fonts/${subset}.woff2`),
    );
  }
  return site;
}

const save = (page: Page) => page.locator('.vt-stage').getByRole('button', { name: 'Save' });

async function edit(project: Project, file: string, from: string, to: string) {
  const text = await project.read(file);
  expect(text).toContain(from);
  await project.write({ [file]: text.replace(from, to) });
}

test('a site is made its own through config and props', async ({ page, project, expectErrors }) => {
  const site = await createWorkspace(project);
  await site.build();
  const { url } = await site.serve('preview');
  const html = page.locator('html');
  const logo = page.getByRole('banner').locator('img:visible');

  await test.step('the first paint has its fonts, its CSS and a styled demo', async () => {
    const fonts = new Set();
    page.on('request', (request) => {
      if (request.resourceType() === 'font') fonts.add(new URL(request.url()).pathname);
    });
    const release = await holdScripts(page);
    await page.goto(`${url}components/button/`, { waitUntil: 'commit' });
    await expect(save(page)).toHaveCSS('background-color', BRAND.light);
    await expect(html).toHaveAttribute('data-theme', 'day');
    await expect(page.locator('.news')).toHaveCSS('display', 'flex');
    await expect(page.locator('body')).toHaveCSS('font-family', /^Vazirmatn, system-ui/);
    const before = await save(page).boundingBox();

    release();
    await hydrated(page);
    await liveDemo(page, 'Basic');
    expect(await save(page).boundingBox()).toEqual(before);
    expect([...fonts].sort()).toEqual(['/kit/fonts/arabic.woff2', '/kit/fonts/latin.woff2']);
    await expect(page.locator('style[data-href="vt-library"]')).toHaveCount(1);
    expect(await site.read('out/components/button/index.html')).not.toMatch(
      /(?<!<noscript>)<link rel="stylesheet"/,
    );
    expect(await site.read('out/index.html')).not.toContain('qamar-button');
  });

  await test.step("the shell is Arabic, and the library's CSS leaves it alone", async () => {
    await expect(html).toHaveAttribute('lang', 'ar');
    await expect(html).toHaveAttribute('dir', 'rtl');
    expect((await page.getByRole('navigation', SIDEBAR).boundingBox()).x).toBeGreaterThan(1000);
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 253, 248)');
    await expect(page.getByRole('heading', { name: 'الزر' })).toHaveCSS('color', 'rgb(14, 26, 24)');
    await expect(page.getByRole('button', { name: 'بحث' })).not.toHaveCSS('cursor', 'crosshair');
    await expect(save(page)).toHaveCSS('cursor', 'crosshair');
    await expect(save(page)).toHaveCSS('font-family', /^"Courier New"/);
    await expect(save(page).locator('svg path')).toBeVisible();
    // A sentence that starts with a Latin word still starts on the right.
    const [first, last] = await page.locator('.vt-html p code').all();
    expect((await first.boundingBox()).x).toBeGreaterThan((await last.boundingBox()).x);
    await expect(page.getByRole('contentinfo')).toHaveText('© الزر');
    expect(await findViolations(page)).toEqual([]);

    await page.getByRole('button', { name: /بدّل المنتج/ }).click();
    await expect(page.getByRole('menuitem', { name: 'v1' })).toHaveAttribute('href', /v1\.example/);
    await page.keyboard.press('Escape');
  });

  await test.step('demos, their popups and their iframes follow the settings', async () => {
    const framed = (await liveDemo(page, 'Framed')).frameLocator('iframe').getByRole('button');
    await expect(framed).toHaveCSS('background-color', BRAND.light);
    await expect(page.locator('output')).toHaveText('light rtl false ar');
    await save(page).click();
    const popup = page.getByText('Saved', { exact: true }).and(page.getByRole('alert'));
    await expect(popup).toHaveCSS('background-color', BRAND.light);

    await page.getByRole('button', { name: 'افتح الإعدادات' }).click();
    const drawer = page.getByRole('dialog');
    await drawer.getByRole('button', { name: 'داكن' }).click();
    await drawer.getByRole('button', { name: 'كثيف' }).click();
    await expect(drawer).not.toContainText('MUI');
    await expect(drawer).toHaveCSS('background-color', 'rgb(38, 32, 24)');
    await expect(drawer.getByRole('button', { name: 'داكن' })).toHaveCSS('font-family', /^Vazir/);
    await expect(drawer.getByRole('button', { name: 'داكن' })).toHaveCSS('cursor', 'pointer');
    await page.keyboard.press('Escape');

    await expect(page.locator('output')).toHaveText('dark rtl true ar');
    for (const each of [save(page), framed, popup]) {
      await expect(each).toHaveCSS('background-color', BRAND.dark);
    }
    await expect(logo).toHaveAttribute('src', '/kit/logo-dark.svg');
    await expect(save(page)).toHaveCSS('font-weight', '700');
    await expect(framed).toHaveCSS('font-weight', '700');
    expect(await findViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'بدّل إلى الوضع الفاتح' }).click();
    await expect(html).not.toHaveClass(/dark/);
    await expect(logo).toHaveAttribute('src', '/kit/logo.svg');
    await expect(framed).toHaveCSS('font-weight', '400');
  });

  await test.step('a demo can be edited, and has no sandbox', async () => {
    const demo = await liveDemo(page, 'Basic');
    await replaceInSource(demo, 'Save\n', 'Keep\n');
    const button = stageOf(demo).getByRole('button', { name: 'Keep' });
    await expect(button).toHaveCSS('background-color', BRAND.light);
    await expect(stageOf(demo).locator('output')).toHaveText('light rtl true ar');
    await expect(demo.getByRole('button', { name: 'Reset demo' })).toBeVisible();
    await expect(demo.getByRole('button', { name: 'Open elsewhere' })).toHaveCount(0);
  });

  await test.step('search finds Arabic, plugins have run, and Root keeps its state', async () => {
    await page.getByRole('button', { name: 'إخفاء' }).click();
    await page.getByRole('button', { name: 'بحث' }).click();
    await page.getByRole('combobox').fill('الدائرة');
    await page.getByRole('option', { name: /المعادلات/ }).click();
    await expect(page.locator('.katex-display .katex')).toHaveCSS('font-family', /^KaTeX_Main/);
    expect(
      await page.evaluate(async () => (await document.fonts.load('1em KaTeX_Main')).length),
    ).toBe(1);
    await expect(page.locator('.since')).toHaveText('v2.1');
    await expect(page.locator('.news')).toHaveCount(0);
  });

  await test.step('the API pages, the other language, a phone and a missing page', async () => {
    await open(page, `${url}api/button/`);
    await expect(page.getByText('Shows a star before the label.')).toBeVisible();

    await open(page, `${url}en/`);
    await expect(html).toHaveAttribute('dir', 'ltr');
    await expect(page.locator('.vt-prose')).toHaveAttribute('dir', 'rtl');
    await page.getByRole('link', { name: 'Version 2 is out' }).click();
    await expect(page).toHaveURL(`${url}en/components/button/`);
    await expect(page.locator('output')).toHaveText('light ltr true en');
    await expect(save(page)).toHaveCSS('background-color', BRAND.light);

    expectErrors(/404/);
    await page.setViewportSize(PHONE);
    await open(page, `${url}gone/`);
    await expect(page.getByRole('heading', { name: 'الصفحة غير موجودة' })).toBeVisible();
    await page.getByRole('button', { name: 'افتح القائمة' }).click();
    await expect(page.getByRole('navigation', SIDEBAR).getByText('الزر')).toBeInViewport();
  });

  await test.step("vitrine check knows the library's types", async () => {
    const check = () => site.tryRun(process.execPath, [site.bin, 'check']);
    const { code, output } = await check();
    expect(code, output).toBe(0);
    expect(output).toContain('The dictionary of "ar" lacks');

    await edit(site, 'content/components/Framed.tsx', '<Button>', '<Button starred="yes">');
    await edit(site, 'vitrine.client.tsx', 'Root, SiteFooter },', 'Root, Foot: SiteFooter },');
    const failed = await check();
    expect(failed.output).toContain('content/components/Framed.tsx:6');
    expect(failed.output).toContain('vitrine.client.tsx:6');
    await edit(site, 'vitrine.client.tsx', 'Foot: ', '');
  });

  await test.step('vitrine dev shows edits to the library, the CSS and a plugin', async () => {
    const dev = await site.serve('dev');
    await page.setViewportSize({ width: 1440, height: 900 });
    await open(page, `${dev.url}components/button/`);
    await liveDemo(page, 'Basic');
    await expect(save(page)).toHaveCSS('background-color', BRAND.light);

    await edit(project, 'ui/src/Button.tsx', 'px-5', 'px-12');
    await expect(save(page)).toHaveCSS('padding-left', '48px');
    await edit(project, 'ui/src/styles.css', 'rgb(67 56 202)', 'rgb(1 2 3)');
    await expect(save(page)).toHaveCSS('background-color', 'rgb(1, 2, 3)');
    await edit(site, 'site.css', 'padding: 6px', 'padding: 9px');
    await expect(page.locator('.news')).toHaveCSS('padding-top', '9px');

    await open(page, `${dev.url}api/button/`);
    await edit(project, 'ui/src/Button.tsx', 'Shows a star', 'Draws a star');
    await expect(page.getByText('Draws a star before the label.')).toBeVisible();

    await open(page, `${dev.url}guide/maths/`);
    await edit(site, 'vitrine.config.ts', "prefix: 'v'", "prefix: 'No. '");
    await expect(page.locator('.since')).toHaveText('No. 2.1');
  });
});
