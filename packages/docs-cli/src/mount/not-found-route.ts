import { readFile } from 'node:fs/promises';

interface Build {
  folder: string;
  languages: string[];
}

/** Next renders routes in workers that it starts after the docs are built, with this environment. */
const VARIABLE = 'VITRINE_MOUNTED_BUILD';

export function announceBuild(build: Build): void {
  process.env[VARIABLE] = JSON.stringify(build);
}

function findBuild(): Build | undefined {
  return JSON.parse(process.env[VARIABLE] ?? 'null') ?? undefined;
}

const read = (file: string) => readFile(/* turbopackIgnore: true */ file, 'utf8');

/** Has Next render each language's page at build time, so that a server needs no file of ours. */
export function generateStaticParams(): { language: string }[] {
  return (findBuild()?.languages ?? ['en']).map((language) => ({ language }));
}

/** The not-found page of a mounted site, with its status. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ language: string }> },
): Promise<Response> {
  const { language } = await params;
  const build = findBuild();
  if (!build?.languages.includes(language)) return new Response('Not found.', { status: 404 });
  // The default language has no folder.
  const html = await read(`${build.folder}/${language}/404.html`).catch(() =>
    read(`${build.folder}/404.html`),
  );
  const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' };
  return new Response(html, { status: 404, headers });
}
