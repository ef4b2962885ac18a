import { transform } from 'lightningcss';

/** Adds a suffix to the names of a stylesheet's keyframes, but for those that are unique already. */
export function renameKeyframes(css: string, suffix: string, unique: string[]): string {
  if (!css.includes('keyframes')) return css;
  const options = { filename: 'demo.css', code: Buffer.from(css), errorRecovery: true };

  const names = new Set<string>();
  transform({
    ...options,
    visitor: { Rule: { keyframes: (rule) => void names.add(rule.value.name.value) } },
  });
  for (const name of unique) names.delete(name);

  // A grid area or a transition may bear the same name, so only some places count.
  let namesAnimation = false;
  const renamed = (name: string) =>
    namesAnimation && names.has(name) ? `${name}-${suffix}` : undefined;
  const { code } = transform({
    ...options,
    visitor: {
      Rule(rule) {
        namesAnimation = rule.type === 'keyframes';
      },
      Declaration(declaration) {
        const { property } =
          declaration.property === 'unparsed' ? declaration.value.propertyId : declaration;
        namesAnimation = ['animation', 'animation-name', 'custom'].includes(property);
      },
      CustomIdent: renamed,
      Token: {
        ident(token) {
          const value = renamed(token.value);
          return value === undefined
            ? undefined
            : { type: 'token', value: { type: 'ident', value } };
        },
      },
    },
  });
  return code.toString();
}
