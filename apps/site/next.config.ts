import { withVitrine } from '@vitrine/docs-cli/next-config';

export default withVitrine();
