import { createRoute } from '@vitrine/docs-cli/next';

const route = createRoute('en');
export const { generateMetadata, generateStaticParams } = route;
export default route.Page;
