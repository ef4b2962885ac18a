// Small stand-ins for what your components took from the tool that the site was made with.
import * as React from 'react';
import { useDocsConfig, useHref, useResolvedMode, useSetting } from '@vitrine/docs-cli/client';

type Children = { children?: React.ReactNode; [prop: string]: unknown };

export const Nothing: React.FC<Children> = () => null;
export const Content: React.FC<Children> = ({ children }) => children;
export const translate = ({ message }: { message: string; id?: string }): string => message;

type LinkProps = React.ComponentProps<'a'> & { to?: string; prefetch?: unknown };

export function Link({ to, href = to ?? '', prefetch, ...props }: LinkProps): React.ReactNode {
  const toHref = useHref();
  return <a href={/^\/(?!\/)[^.]*$/.test(href) ? toHref(href) : href} {...props} />;
}

export function useBaseUrl(url: string): string {
  const { basePath } = useDocsConfig().routes;
  if (/^([a-z]+:|\/\/)/.test(url) || url.startsWith(`${basePath}/`)) return url;
  return `${basePath}/${url.replace(/^\//, '')}`;
}

type ImageProps = Omit<React.ComponentProps<'img'>, 'src'> & {
  src: string | { src: string };
  priority?: boolean;
};

export function Image({ src, priority, ...props }: ImageProps): React.ReactNode {
  return <img src={useBaseUrl(typeof src === 'string' ? src : src.src)} {...props} />;
}

type ThemedImageProps = Omit<ImageProps, 'src'> & { sources: Record<'light' | 'dark', string> };

export function ThemedImage({ sources, ...props }: ThemedImageProps): React.ReactNode {
  return <Image src={sources[useResolvedMode()]} {...props} />;
}

type HeadingProps = React.ComponentProps<'h2'> & { as: `h${1 | 2 | 3 | 4 | 5 | 6}` };

export const Heading: React.FC<HeadingProps> = ({ as: Tag, ...props }) => <Tag {...props} />;

export const CodeBlock: React.FC<Children & { code?: string }> = ({ code, children }) => (
  <pre style={{ overflow: 'auto' }}>
    <code>{code ?? children}</code>
  </pre>
);

const RULE = '1px solid color-mix(in srgb, currentColor 20%, transparent)';

type BoxProps = Children & {
  title?: React.ReactNode;
  description?: React.ReactNode;
  href?: string;
};

/** A callout or a card. */
export const Box: React.FC<BoxProps> = ({ title, description, href, children }) => (
  <div style={{ border: RULE, borderRadius: 8, marginBlock: 16, padding: 16 }}>
    {title && <strong>{href ? <Link href={href}>{title}</Link> : title}</strong>}
    {description && <div>{description}</div>}
    <div>{children}</div>
  </div>
);

type TabProps = Children & { label?: React.ReactNode; value?: string; className?: string };

export const Tab: React.FC<TabProps> = ({ className, children }) => (
  <div className={className}>{children}</div>
);

type TabsProps = Children & { items?: React.ReactNode[]; defaultIndex?: number };

export function Tabs({ items = [], defaultIndex = 0, children }: TabsProps): React.ReactNode {
  const [chosen, choose] = React.useState(Number(defaultIndex));
  const tabs = React.Children.toArray(children).filter(React.isValidElement<TabProps>);
  return (
    <div style={{ marginBlock: 16 }}>
      <div style={{ borderBottom: RULE, display: 'flex', flexWrap: 'wrap', marginBottom: 16 }}>
        {tabs.map(({ key, props }, index) => (
          <button
            key={key}
            type="button"
            aria-pressed={index === chosen}
            onClick={() => choose(index)}
            style={{
              background: 'none',
              border: 0,
              borderBottom: `2px solid ${index === chosen ? 'var(--vt-primary)' : 'transparent'}`,
              color: 'inherit',
              cursor: 'pointer',
              font: 'inherit',
              padding: '8px 12px',
            }}
          >
            {props.label ?? props.value ?? items[index]}
          </button>
        ))}
      </div>
      {tabs[chosen]}
    </div>
  );
}
Tabs.Tab = Tab;

type Mode = 'light' | 'dark';

export function useColorMode(): { colorMode: Mode; setColorMode(mode: Mode): void } {
  return { colorMode: useResolvedMode(), setColorMode: useSetting('mode')[1] };
}

export function useTheme(): { theme: string; resolvedTheme: Mode; setTheme(mode: Mode): void } {
  const [theme, setTheme] = useSetting('mode');
  return { theme, resolvedTheme: useResolvedMode(), setTheme };
}

const tint = (color: string, ...types: string[]) => ({ types, style: { color: `var(${color})` } });

export const usePrismTheme = (): { plain: object; styles: ReturnType<typeof tint>[] } => ({
  plain: { color: 'var(--vt-text)', backgroundColor: 'var(--vt-surface)' },
  styles: [
    tint('--vt-text-muted', 'comment', 'punctuation'),
    tint('--vt-primary', 'keyword', 'tag', 'function'),
    tint('--vt-success', 'string', 'attr-value', 'number'),
  ],
});

interface SiteContext {
  siteConfig: { title: string; tagline?: string; baseUrl: string; customFields: object };
  i18n: { currentLocale: string };
}

export function useSiteContext(): SiteContext {
  const { title, description: tagline, routes, language } = useDocsConfig();
  return {
    siteConfig: { title, tagline, baseUrl: `${routes.basePath}/`, customFields: {} },
    i18n: { currentLocale: language },
  };
}

export const environment: { canUseDOM: boolean } = { canUseDOM: typeof window !== 'undefined' };

function onNavigate(notify: () => void) {
  window.addEventListener('popstate', notify);
  return () => window.removeEventListener('popstate', notify);
}

export function useIsBrowser(): boolean {
  return React.useSyncExternalStore(
    onNavigate,
    () => true,
    () => false,
  );
}

type BrowserOnlyProps = { children?: () => React.ReactNode; fallback?: React.ReactNode };

export function BrowserOnly({ children, fallback }: BrowserOnlyProps): React.ReactNode {
  return useIsBrowser() ? children?.() : fallback;
}

type Address = Pick<URL, 'pathname' | 'search' | 'hash'>;

export function useLocation(): Address {
  const href = React.useSyncExternalStore(
    onNavigate,
    () => location.href,
    () => 'http://localhost/',
  );
  return React.useMemo(() => new URL(href), [href]);
}

export const usePathname = (): string => useLocation().pathname;

export function useSearchParams(): URLSearchParams {
  const { search } = useLocation();
  return React.useMemo(() => new URLSearchParams(search), [search]);
}

export function useParams(): { lang: string; locale: string } {
  const { language } = useDocsConfig();
  return { lang: language, locale: language };
}

/** A change of the query or the hash stays on the page. */
function go(method: 'pushState' | 'replaceState', to: string | Partial<Address>) {
  const url = new URL(
    typeof to === 'string' ? to : (to.pathname ?? location.pathname),
    location.href,
  );
  if (typeof to !== 'string') Object.assign(url, { search: to.search ?? '', hash: to.hash ?? '' });
  if (url.pathname !== location.pathname) return location.assign(url);
  if (url.href === location.href) return;
  history[method](history.state, '', url);
  window.dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
}

type Moves = Record<'push' | 'replace', (to: string | Partial<Address>) => void>;

const MOVES: Moves = { push: (to) => go('pushState', to), replace: (to) => go('replaceState', to) };

export const useHistory = (): Moves => MOVES;

type Router = Moves & Record<'pathname' | 'asPath' | 'locale' | 'defaultLocale', string>;

export function useRouter(): Router {
  const { language, languages } = useDocsConfig();
  const pathname = usePathname();
  const defaultLocale = languages[0]?.code ?? language;
  return { ...MOVES, pathname, asPath: pathname, locale: language, defaultLocale };
}
