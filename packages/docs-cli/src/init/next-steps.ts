import { relative } from 'node:path';

function quote(path: string) {
  if (/^[\p{Letter}\d_./-]+$/u.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

export function describeNextSteps(target: string): string {
  const manager = process.env.npm_config_user_agent?.startsWith('pnpm/') ? 'pnpm' : 'npm';
  const path = relative(process.cwd(), target);
  const shortest = path.length < target.length ? path : target;
  const steps = [
    ...(path ? [`cd ${quote(shortest)}`] : []),
    `${manager} install`,
    `${manager} run dev`,
  ];
  return `✓ Wrote a new site to ${target}\n\nTo see it:\n\n${steps.map((step) => `  ${step}\n`).join('')}`;
}
