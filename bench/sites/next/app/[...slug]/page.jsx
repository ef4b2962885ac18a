// The floor for any Next site: the same routes and text, with no shell, highlighting or search.
import { readdir, readFile } from 'node:fs/promises';
import { marked } from 'marked';

export const metadata = { title: 'Bench' };

export async function generateStaticParams() {
  const files = await readdir('content', { recursive: true });
  return files
    .filter((file) => file.endsWith('.md'))
    .map((file) => ({ slug: file.slice(0, -3).split('/') }));
}

export default async function Page({ params }) {
  const { slug } = await params;
  const source = await readFile(`content/${slug.join('/')}.md`, 'utf8');
  return <main dangerouslySetInnerHTML={{ __html: marked.parse(source) }} />;
}
