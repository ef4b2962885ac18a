import { createLayout } from '@vitrine/docs-cli/next';

export default createLayout('zh');
