import { DocsBody, DocsDescription, DocsPage, DocsTitle } from 'fumadocs-ui/layouts/docs/page';
import components, { createRelativeLink } from 'fumadocs-ui/mdx';
import { source } from '../../lib/source.js';

export const generateStaticParams = () => source.generateParams();

export async function generateMetadata({ params }) {
  const { title, description } = source.getPage((await params).slug).data;
  return { title, description };
}

export default async function Page({ params }) {
  const page = source.getPage((await params).slug);
  const { title, description, toc, body: Body } = page.data;
  return (
    <DocsPage toc={toc}>
      <DocsTitle>{title}</DocsTitle>
      <DocsDescription>{description}</DocsDescription>
      <DocsBody>
        <Body components={{ ...components, a: createRelativeLink(source, page) }} />
      </DocsBody>
    </DocsPage>
  );
}
