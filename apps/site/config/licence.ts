const PAID_PACKAGE = /^@mui\/x-[a-z-]+-(pro|premium)(\/|$)/;
const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

const NOTE = {
  en: 'This demo uses a commercial MUI X package, which needs a license key to run on a public site. Its source is below.',
  zh: '此示例使用了 MUI X 的商业软件包，在公开站点上运行需要许可证密钥。源码见下方。',
};

/** Whether this build is for an address that other computers reach. */
export function isPublicBuild(): boolean {
  const url = process.env.SITE_URL;
  if (!url) return false;
  return !URL.canParse(url) || !LOOPBACK.test(new URL(url).hostname);
}

/** MUI allows Pro and Premium without a key only outside production. */
export function withholdPaidDemo(demo: { imports: string[] }): typeof NOTE | undefined {
  const mayRun = process.env.MUI_X_LICENSE_KEY || !isPublicBuild();
  return !mayRun && demo.imports.some((name) => PAID_PACKAGE.test(name)) ? NOTE : undefined;
}
