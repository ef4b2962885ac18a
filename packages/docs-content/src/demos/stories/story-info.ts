import type { DemoOptions } from '@vitrine/docs-core';
import type ts from 'typescript';
import { listImports, skipWrappers } from '../../modules/syntax/top-level.js';
import type { Origin, Scripts } from '../../modules/scripts.js';
import { DEMO_OPTIONS } from '../options.js';
import { mergeDeep, readConstant, valueAt, type Json, type JsonObject } from './constants.js';
import { print } from './print.js';
import type { Preview } from './read-preview.js';
import { readMerged, type Story, type StoryFile } from './read-stories.js';
import { listMerged } from './resolve-story.js';
import { findField, type Evaluate } from './values.js';

export interface StoryComponent {
  /** Its tag in the story's source, such as `Tabs.Root`. */
  name: string;
  /** What the file of stories imports it from, and under which name: `default`, `*` or an export's. */
  specifier?: string;
  exportName?: string;
  /** Where it is declared, if that is in a file of the author's. */
  origin?: Origin;
}

/** What a playground starts from. */
export interface StoryInfo {
  name: string;
  component?: StoryComponent;
  /** `value` is set for one that is constant. */
  args: { name: string; code: string; value?: Json }[];
  /** The constant parts, as Storybook spells them. */
  argTypes: JsonObject;
  /** Those of `parameters.controls`. */
  controls?: Json;
  /** What its parameters say of its frame. */
  options: DemoOptions;
}

/** The component that a meta names. */
export function findComponent(
  node: ts.Node | undefined,
  scripts: Scripts,
): StoryComponent | undefined {
  const name = node && skipWrappers(node).getText();
  if (!name || !/^[\w$]+(\.[\w$]+)*$/.test(name)) return undefined;
  const syntax = node.getSourceFile();
  const imported = listImports(syntax).get(name.replace(/\..*/, ''));
  if (!imported) return { name };
  const module = scripts.open(imported.specifier, syntax);
  const origin = module && scripts.findOrigin(module, imported.name);
  return {
    name,
    specifier: imported.specifier,
    exportName: imported.name,
    ...(origin && { origin }),
  };
}

export function describeStory(
  file: StoryFile,
  story: Story,
  { scripts, evaluate, preview }: { scripts: Scripts; evaluate: Evaluate; preview?: Preview },
): StoryInfo {
  const merged = (key: 'argTypes' | 'parameters') =>
    mergeDeep([preview?.[key], readMerged(story.layers, key, evaluate)]);
  const parameters = merged('parameters');
  const [inline, ...heights] = ['inline', 'height', 'iframeHeight'].map((key) =>
    valueAt(parameters, `docs.story.${key}`),
  );
  const height = DEMO_OPTIONS.height.safeParse(heights.find(Boolean)).data;
  return {
    name: story.exportName,
    component: findComponent(findField(file.meta, 'component'), scripts),
    args: listMerged(story, 'args', evaluate).flatMap(({ key, node }) =>
      key === undefined
        ? []
        : { name: key, code: print(node), value: readConstant(node, evaluate) },
    ),
    argTypes: merged('argTypes'),
    controls: parameters.controls,
    options: inline === false ? { iframe: true, ...(height && { height }) } : {},
  };
}
