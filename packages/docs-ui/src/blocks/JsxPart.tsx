'use client';
import * as React from 'react';
import type { BlockProps } from './block-props.js';
import { useDocs } from '../context/docs-context.js';
import { Stage } from '../demo/Stage.js';
import { useDemo } from '../demo/use-demo.js';
import { loadPlayground } from './LazyPlayground.js';

/** Draws one of a part's slots, with the code of the parts that stand in it. */
type DrawSlot = (index: number, parts: Part[]) => React.ReactNode;
type Part = (slot: DrawSlot) => React.ReactNode;

const Parts = React.createContext<Part[]>([]);

/** A piece of an MDX page that runs. Until its code arrives, and if that fails, its Markdown shows. */
export function JsxPart({ block, Blocks }: BlockProps<'jsx'>): React.ReactNode {
  const { part, moduleId, file = '', children } = block;
  // A slot may hold a playground, and the server's render to a string cannot wait for its code.
  if (typeof window === 'undefined') React.use(loadPlayground());
  const frame = React.useRef<HTMLDivElement>(null);
  const controller = useDemo(moduleId, frame);
  const { client } = useDocs();
  const nested = React.useContext(Parts)[part];
  const props = React.useMemo(() => {
    const slot: DrawSlot = (index, parts) => (
      <Parts value={parts}>
        <Blocks blocks={children.slice(index, index + 1)} />
      </Parts>
    );
    return { part, slot };
  }, [part, children, Blocks]);

  const fallback = children.map((_, index) => (
    <React.Fragment key={index}>{props.slot(index, [])}</React.Fragment>
  ));
  const Tag = block.inline ? 'span' : 'div';
  if (!moduleId)
    return <Tag className="vt-jsx-nested vt-island">{nested ? nested(props.slot) : fallback}</Tag>;
  return (
    <Tag
      ref={frame}
      className="vt-jsx vt-island"
      data-component={file}
      data-file={file}
      data-state={controller.state.status}
      data-themed={client.demoProvider && ''}
    >
      <Stage
        as={Tag}
        name={file + part}
        file={file}
        moduleId={moduleId}
        controller={controller}
        props={props}
        fallback={fallback}
      />
    </Tag>
  );
}
