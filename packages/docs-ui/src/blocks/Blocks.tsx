'use client';
import type { Block } from '@vitrine/docs-core';
import * as React from 'react';
import { ApiTables } from '../api/ApiTables.js';
import { Html } from '../base/Html.js';
import { CodeBlock } from '../code/CodeBlock.js';
import { Demo } from '../demo/Demo.js';
import { EmbeddedComponent } from '../demo/EmbeddedComponent.js';
import { JsxPart } from './JsxPart.js';
import type { BlockProps } from './block-props.js';
import { Callout } from './Callout.js';
import { Element } from './Element.js';
import { LazyPlayground } from './LazyPlayground.js';
import { TabGroup } from './TabGroup.js';

/** The component that draws each type of block. */
const VIEWS: { [Type in Block['type']]: React.ComponentType<BlockProps<Type>> } = {
  html: ({ block }) => <Html as="div" className="vt-html" html={block.html} />,
  text: ({ block }) => block.text,
  element: Element,
  callout: ({ block }) => (
    <Callout kind={block.kind} title={block.title}>
      <Blocks blocks={block.children} />
    </Callout>
  ),
  code: CodeBlock,
  'code-tabs': TabGroup,
  tabs: TabGroup,
  api: ApiTables,
  demo: Demo,
  playground: LazyPlayground,
  component: EmbeddedComponent,
  jsx: JsxPart,
};

export function Blocks({ blocks }: { blocks: Block[] }): React.ReactNode {
  return blocks.map((block, index) => {
    const View = VIEWS[block.type] as React.ComponentType<BlockProps<Block['type']>>;
    return <View key={'id' in block ? `#${block.id}` : index} block={block} Blocks={Blocks} />;
  });
}
