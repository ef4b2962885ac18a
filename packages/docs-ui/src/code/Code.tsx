'use client';
import * as React from 'react';
import { Html } from '../prose/Html.js';

interface CodeProps {
  html: string;
  lineNumbers?: boolean;
  ref?: React.Ref<HTMLPreElement>;
}

/** Highlighted lines. It takes the focus so that the keyboard can scroll and copy it. */
export function Code({ html, lineNumbers, ref }: CodeProps): React.JSX.Element {
  return (
    <pre
      ref={ref}
      className="vt-pre"
      dir="ltr"
      tabIndex={0}
      data-numbered={lineNumbers || undefined}
    >
      <Html as="code" html={html} translate="no" />
    </pre>
  );
}
