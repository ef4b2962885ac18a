'use client';
import { useResolvedMode, useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { useDocsConfig } from '../context/docs-context.js';
import { useLibraryStyle } from './library-style.js';
import type { DemoModule } from './demo-module.js';

interface DemoContentProps {
  demo: DemoModule;
  props?: Record<string, unknown>;
  container?: HTMLElement;
}

/** A demo with its stylesheet, inside the site's provider. The same on the server and in the browser. */
export function DemoContent({ demo, props, container }: DemoContentProps): React.JSX.Element {
  const { Component, Provider, Frame, css } = demo;
  const { language } = useDocsConfig();
  const mode = useResolvedMode();
  const [direction] = useSetting('direction');
  const [dense] = useSetting('dense');
  useLibraryStyle(demo.libraryCss, container);
  const environment = { mode, direction, dense, language, container };
  const own = React.useMemo(() => <Component {...props} />, [Component, props]);
  const content = Frame ? <Frame {...environment}>{own}</Frame> : own;

  return (
    <>
      {css && <style>{css}</style>}
      {Provider ? <Provider {...environment}>{content}</Provider> : content}
    </>
  );
}
