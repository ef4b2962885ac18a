import { transform } from 'lightningcss';
import type { Project } from '../source/project.js';

/** Webpack took an `@import` anywhere in a stylesheet, but CSS wants it first. */
function hoistImports(css: string): string {
  const rules = css.search(/^[^@\n]*\{/m);
  const late: string[] = [];
  const rest = css.replace(
    /\/\*[^]*?\*\/|^@(?:import\s.*|layer\s[^{;]*);\n?/gm,
    (rule, at: number) => {
      if (rules === -1 || at < rules || rule.startsWith('/*')) return rule;
      late.push(`${rule.trim()}\n`);
      return '';
    },
  );
  return late.join('') + rest;
}

/** A browser skips a rule that it cannot read, where our build would stop. */
export function mendCss(project: Project, file: string, written: string): string {
  const css = hoistImports(written);
  const options = { filename: file, code: Buffer.from(css) };
  try {
    transform(options);
    return css;
  } catch (error) {
    const { line = 1 } = (error as { loc?: { line: number } }).loc ?? {};
    const message = 'A rule that is not valid CSS is left out, as browsers left it out.';
    project.report({ code: 'syntax', level: 'change', file, line, message });
    return transform({ ...options, errorRecovery: true }).code.toString();
  }
}
