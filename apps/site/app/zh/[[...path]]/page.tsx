import { createRoute } from '@vitrine/docs-cli/next';

const route = createRoute('zh');
export const { generateMetadata, generateStaticParams } = route;
export default route.Page;
