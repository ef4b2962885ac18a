/** For a tool's module, the export of `stand-ins.tsx` that does the job of each of its exports. */
const STAND_INS: Record<string, Record<string, string>> = {
  '@docusaurus/BrowserOnly': { default: 'BrowserOnly' },
  '@docusaurus/ExecutionEnvironment': { default: 'environment' },
  '@docusaurus/Head': { default: 'Nothing' },
  '@docusaurus/Link': { default: 'Link' },
  '@docusaurus/Translate': { default: 'Content', translate: 'translate' },
  '@docusaurus/router': { useHistory: 'useHistory', useLocation: 'useLocation' },
  '@docusaurus/theme-common': { useColorMode: 'useColorMode', usePrismTheme: 'usePrismTheme' },
  '@docusaurus/useBaseUrl': { default: 'useBaseUrl' },
  '@docusaurus/useDocusaurusContext': { default: 'useSiteContext' },
  '@docusaurus/useIsBrowser': { default: 'useIsBrowser' },
  '@theme/CodeBlock': { default: 'CodeBlock' },
  '@theme/Heading': { default: 'Heading' },
  '@theme/Layout': { default: 'Content' },
  '@theme/TabItem': { default: 'Tab' },
  '@theme/Tabs': { default: 'Tabs' },
  '@theme/ThemedImage': { default: 'ThemedImage' },
  'fumadocs-core/link': { default: 'Link' },
  'fumadocs-ui/components/callout': { Callout: 'Box' },
  'fumadocs-ui/components/card': { Card: 'Box', Cards: 'Content' },
  'fumadocs-ui/components/codeblock': { CodeBlock: 'Content', Pre: 'CodeBlock' },
  'fumadocs-ui/components/dynamic-codeblock': { DynamicCodeBlock: 'CodeBlock' },
  'fumadocs-ui/components/tabs': { Tab: 'Tab', Tabs: 'Tabs' },
  'next-themes': { useTheme: 'useTheme' },
  'next/head': { default: 'Nothing' },
  'next/image': { default: 'Image' },
  'next/link': { default: 'Link' },
  'next/navigation': {
    useParams: 'useParams',
    usePathname: 'usePathname',
    useRouter: 'useRouter',
    useSearchParams: 'useSearchParams',
  },
  'next/router': { useRouter: 'useRouter' },
  'nextra-theme-docs': { useTheme: 'useTheme', Link: 'Link' },
  'nextra/components': { Callout: 'Box', Tabs: 'Tabs' },
  'nextra/hooks': { useMounted: 'useIsBrowser', useRouter: 'useRouter' },
};

export const findStandIn = (specifier: string, name: string): string | undefined =>
  new Map(Object.entries(STAND_INS[specifier] ?? {})).get(name);

/** Whether a module works only within one of the tools. */
export const isToolModule = (specifier: string): boolean =>
  /^(@(docusaurus|theme(-\w+)?|generated|astrojs|fumadocs|storybook)\/|storybook\/|fumadocs-|nextra\b|astro[:/]|next-themes$|next\/(?!dynamic$)|server-only$|virtual:)/.test(
    specifier,
  );

/** Whether a package does nothing, or throws, unless a bundler's plugin has compiled its calls. */
export const needsCompiler = (specifier: string): boolean =>
  /^(next-yak|@linaria\/|@vanilla-extract\/|@pigment-css\/|@stylexjs\/|@compiled\/)|[./]macro$/.test(
    specifier,
  );
