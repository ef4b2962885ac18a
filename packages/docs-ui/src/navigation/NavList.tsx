'use client';
import type { NavNode } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { useHydrated } from '../base/use-hydrated.js';
import { withBreaks } from '../base/with-breaks.js';
import { Badges } from './Badges.js';
import type { Branches } from './use-branches.js';

interface NavListProps {
  nodes: NavNode[];
  branches: Branches;
}

interface NavItemProps {
  node: NavNode;
  branches: Branches;
}

function Label({ node }: { node: NavNode }) {
  return (
    <>
      <span>{withBreaks(node.title)}</span> <Badges flags={node} />
    </>
  );
}

function PageLink({ node, branches }: NavItemProps) {
  return (
    <a href={node.href} aria-current={node.id === branches.activeId ? 'page' : undefined}>
      <Label node={node} />
    </a>
  );
}

function OutsideLink({ node }: NavItemProps) {
  const t = useTranslate();
  return (
    <a href={node.href} rel="noopener" className="vt-outside">
      <Label node={node} />
      <span className="vt-hidden">({t('shell.opensOutside')})</span>
    </a>
  );
}

function Subheader({ node, branches }: NavItemProps) {
  return (
    <>
      <div className="vt-nav-subheader">
        <Label node={node} />
      </div>
      <NavList nodes={node.children ?? []} branches={branches} />
    </>
  );
}

/** Without scripts, a group is a link to its first page, whose HTML has the group open. */
function Group({ node, branches }: NavItemProps) {
  const hydrated = useHydrated();
  const children = branches.childrenOf(node);
  const toggle = {
    'aria-expanded': Boolean(children),
    onPointerEnter: branches.preload,
    onFocus: branches.preload,
    onClick(event: React.SyntheticEvent) {
      event.preventDefault();
      branches.toggle(node);
    },
  };
  const asButton = hydrated && {
    ...toggle,
    role: 'button',
    onKeyDown: (event: React.KeyboardEvent) => event.key === ' ' && toggle.onClick(event),
  };

  return (
    <>
      {node.pathname ? (
        <div className="vt-nav-split">
          <PageLink node={node} branches={branches} />
          <button
            type="button"
            className="vt-nav-group vt-js"
            aria-label={node.title}
            {...toggle}
          />
        </div>
      ) : (
        <a href={node.href} className="vt-nav-group" {...asButton}>
          <Label node={node} />
        </a>
      )}
      {children && <NavList nodes={children} branches={branches} />}
    </>
  );
}

const ITEMS = { page: PageLink, external: OutsideLink, subheader: Subheader, group: Group };

export function NavList({ nodes, branches }: NavListProps): React.JSX.Element {
  return (
    <ul>
      {nodes.map((node) => {
        const Item = ITEMS[node.kind];
        return (
          <li key={node.id}>
            <Item node={node} branches={branches} />
          </li>
        );
      })}
    </ul>
  );
}
