'use client';
import type { ApiBlock } from '@vitrine/docs-core';
import * as React from 'react';
import { Html } from '../prose/Html.js';

export function ApiTables({ block }: { block: ApiBlock }): React.JSX.Element {
  return <Html as="div" className="vt-api" html={block.html} />;
}
