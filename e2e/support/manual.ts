import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPO } from './vitrine';

const deploying = readFileSync(join(REPO, 'docs/deploying.md'), 'utf8');

/** The content security policy that the manual recommends. */
export const POLICY = /contentSecurityPolicy: `([^`]+)`/.exec(deploying)[1];

/** The config keys of the manual's example that starts with a comment. */
export const readExample = (comment: string) =>
  new RegExp(`// ${comment}\n([^\`]+)`).exec(deploying)[1];
