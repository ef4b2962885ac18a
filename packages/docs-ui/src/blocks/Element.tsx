'use client';
import * as React from 'react';
import { Html } from '../base/Html.js';
import type { BlockProps } from './block-props.js';

export function Element({ block, Blocks }: BlockProps<'element'>): React.JSX.Element {
  const { tag, props, content } = block;
  if (typeof content === 'string') return <Html {...props} as={tag} html={content} />;
  return React.createElement(tag, props, content && <Blocks blocks={content} />);
}
