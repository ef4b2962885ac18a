'use client';
import type { Block } from '@vitrine/docs-core';
import * as React from 'react';
import { ApiTables } from '../api/ApiTables.js';
import { CodeBlock } from '../code/CodeBlock.js';
import { CodeTabs } from '../code/CodeTabs.js';
import { Demo } from '../demo/Demo.js';
import { EmbeddedComponent } from '../demo/EmbeddedComponent.js';
import { Callout } from './Callout.js';
import { Html } from './Html.js';

function BlockView({ block }: { block: Block }): React.ReactNode {
  switch (block.type) {
    case 'html':
      return <Html as="div" className="vt-html" html={block.html} />;
    case 'text':
      return block.text;
    case 'element': {
      const { tag, props, content } = block;
      if (typeof content === 'string') return <Html {...props} as={tag} html={content} />;
      return React.createElement(tag, props, content && <Blocks blocks={content} />);
    }
    case 'callout':
      return (
        <Callout kind={block.kind} title={block.title}>
          <Blocks blocks={block.children} />
        </Callout>
      );
    case 'code':
      return <CodeBlock block={block} />;
    case 'code-tabs':
      return <CodeTabs block={block} />;
    case 'api':
      return <ApiTables block={block} />;
    case 'demo':
      return <Demo block={block} />;
    case 'component':
      return <EmbeddedComponent block={block} />;
  }
}

export function Blocks({ blocks }: { blocks: Block[] }): React.JSX.Element {
  return (
    <>
      {blocks.map((block, index) => (
        <BlockView key={block.type === 'demo' ? `#${block.id}` : index} block={block} />
      ))}
    </>
  );
}
