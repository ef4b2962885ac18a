export interface LanguageRoutes {
  /** The first has no prefix. */
  languages: readonly string[];
  basePath: string;
}

function splitPath({ languages, basePath }: LanguageRoutes) {
  const { pathname } = location;
  const segments = basePath.split('/').filter(Boolean);
  // `location` holds the path percent-encoded.
  const base = new URL(`/${segments.join('/')}`, 'http://base').pathname.replace(/\/$/, '');
  const path = `${pathname}/`.startsWith(`${base}/`) ? pathname.slice(base.length) : pathname;
  const language = languages.find((tag) => tag === path.split('/')[1]);
  return { base, language, rest: language ? path.slice(language.length + 1) : path };
}

export function readLanguage(routes: LanguageRoutes): string | undefined {
  return splitPath(routes).language ?? routes.languages[0];
}

/** The current address in another language, from the root of the host. */
export function addressIn(language: string, routes: LanguageRoutes): string {
  const { base, rest } = splitPath(routes);
  const prefix = language === routes.languages[0] ? '' : `/${language}`;
  // One slash only: `/zh//a.example` must not turn into a link to another host.
  return `${base}${prefix}${rest.replace(/^\/*/, '/')}${location.search}${location.hash}`;
}
