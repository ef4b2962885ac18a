'use client';
import * as React from 'react';

interface TabsProps {
  /** The id of the panel. A tab's id is `getTabId(panelId, index)`. */
  panelId: string;
  label: string;
  tabs: string[];
  selected: number;
  onSelect(index: number): void;
}

const getTabId = (panelId: string, index: number) => `${panelId}-${index}`;

export function getPanelProps(
  panelId: string,
  selected: number,
): React.HTMLAttributes<HTMLElement> {
  return { id: panelId, role: 'tabpanel', 'aria-labelledby': getTabId(panelId, selected) };
}

/** A row of tabs over one panel, with one tab stop and the arrow keys. */
export function Tabs({ panelId, label, tabs, selected, onSelect }: TabsProps): React.JSX.Element {
  function move(event: React.KeyboardEvent<HTMLElement>) {
    const forward = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1;
    const moves: Record<string, number | undefined> = {
      ArrowRight: selected + forward,
      ArrowLeft: selected - forward,
      Home: 0,
      End: -1,
    };
    const target = moves[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    onSelect(index);
    document.getElementById(getTabId(panelId, index))?.focus();
  }

  return (
    <div className="vt-tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map((tab, index) => (
        <button
          key={index}
          type="button"
          role="tab"
          id={getTabId(panelId, index)}
          aria-selected={index === selected}
          aria-controls={panelId}
          tabIndex={index === selected ? 0 : -1}
          onClick={() => onSelect(index)}
        >
          <bdi>{tab}</bdi>
        </button>
      ))}
    </div>
  );
}
