'use client';
import * as React from 'react';
import { Html } from '../base/Html.js';

interface CodeProps extends React.HTMLAttributes<HTMLPreElement> {
  html: string;
  lineNumbers?: boolean;
  ref?: React.Ref<HTMLPreElement>;
}

/** Highlighted lines. It takes the focus so that the keyboard can scroll and copy it. */
export function Code({ html, lineNumbers, children, ...props }: CodeProps): React.JSX.Element {
  return (
    <pre
      {...props}
      className="vt-pre"
      dir="ltr"
      tabIndex={0}
      data-numbered={lineNumbers || undefined}
    >
      <Html as="code" html={html} translate="no" />
      {children}
    </pre>
  );
}
