import ts from 'typescript';
import {
  assignsParameter,
  findFreeName,
  placeArgs,
  toBlock,
  type PlacedArgs,
} from './place-args.js';
import { toWrapper, wrapAll, wrapBody } from './place-decorators.js';
import { parseExpression, print } from './print.js';
import type { ResolvedStory } from './resolve-story.js';
import { toObject, type Arg } from './write-jsx.js';

/** Placeholders for names that are chosen last, when it is known which are free. */
export const OUTER = 'VitrineOuterStory';
export const INNER = 'VitrineInnerStory';

interface Setting {
  /** The top-level names of the story's file. */
  declared: string[];
  isTyped: boolean;
  /** Whether a hook reads the story's context, so that the args have to stay in one object. */
  keepsArgs: boolean;
}

const READS = { parameters: /\b(parameters|useParameter)\b/, globals: /\b(globals|useGlobals)\b/ };

const declare = (kept: PlacedArgs['kept']) =>
  kept ? `const ${kept.name} = ${toObject(kept.args)};\n\n` : '';

/** The component of a story, as someone would write it who had never used Storybook. */
export function writeComponent(
  story: ResolvedStory,
  { declared, isTyped, keepsArgs }: Setting,
): string {
  const { args, decorators } = story;
  const render = parseExpression(story.render) as ts.FunctionExpression;
  const holder = findFreeName(['args', 'storyArgs'], declared);
  const wrappers = decorators.flatMap(
    ({ definition, isAtHand }) => (isAtHand && toWrapper(definition as ts.ArrowFunction)) || [],
  );
  const isMarkup = wrappers.length === decorators.length;
  const around = isMarkup ? '' : decorators.map(({ definition }) => definition.getText()).join();
  const context = render.parameters.slice(1).map(print).join();
  const readers = around + (context || keepsArgs ? story.render : '');

  function compose(withArgs: boolean): string {
    const options: Arg[] = [];
    if (withArgs) options.push({ key: 'args', code: holder });
    if (decorators.length > 0)
      options.push({ key: 'decorators', code: `[${decorators.map(({ code }) => code).join()}]` });
    for (const key of ['parameters', 'globals'] as const) {
      if (story[key].length > 0 && READS[key].test(readers))
        options.push({ key, code: toObject(story[key]) });
    }
    return `export default composeStory(${OUTER}, ${toObject(options).replace('\n', '')});`;
  }

  if (keepsArgs || context || /\bargs\b/.test(around) || assignsParameter(render)) {
    const typed = render.parameters.map((each) =>
      isTyped && !each.type && !each.initializer
        ? `${print(each)}: Record<string, any>`
        : print(each),
    );
    const head = `function ${OUTER}(${typed.join()})`;
    return `${declare({ name: holder, args })}${head} ${toBlock(render)}\n\n${compose(true)}`;
  }
  const { body, kept } = placeArgs(render, args, declared);
  if (!isMarkup) return `${declare(kept)}function ${OUTER}() ${body}\n\n${compose(false)}`;
  const whole = wrapBody(body, wrappers);
  if (whole) return `${declare(kept)}export default function ${OUTER}() ${whole}`;
  const outer = `export default function ${OUTER}() {\nreturn (${wrapAll(`<${INNER} />`, wrappers)});\n}`;
  return `${declare(kept)}function ${INNER}() ${body}\n\n${outer}`;
}
