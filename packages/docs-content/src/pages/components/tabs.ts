import { defineComponent, listShown, type Component } from './define-component.js';
import { flag, text } from './props.js';

export const Tab: Component = defineComponent({
  props: { label: text, default: flag.optional() },
  example: '<Tab label="macOS">, or :::tab macOS',
  build({ label = '', default: isDefault }, { children, parent, fail }) {
    if (parent === 'Tabs') return [{ type: 'tab', label, isDefault, children }];
    fail(
      'This Tab is not directly inside Tabs.',
      parent === 'Tab'
        ? 'Close the tab above before this one starts.'
        : 'Put <Tabs> and </Tabs> around it and its neighbours, or ::::tabs and ::::.',
    );
    return children;
  },
});

export const Tabs: Component = defineComponent({
  props: { storageKey: text.optional() },
  example: '<Tabs storageKey="os">',
  build({ storageKey }, { children, fail }) {
    const shown = listShown(children);
    const tabs = shown.filter((node) => node.type === 'tab');
    const stranger = shown.find((node) => node.type !== 'tab');
    if (stranger || tabs.length === 0) {
      fail(
        'Tabs must hold Tab components, and nothing else.',
        'Put the text in a <Tab label="…"> or :::tab, or move it outside.',
        stranger,
      );
    }

    const labels = new Set<string>();
    for (const tab of tabs) {
      if (tab.label && labels.has(tab.label)) {
        fail(`Two tabs have the label "${tab.label}".`, 'Give each a label of its own.', tab);
      }
      labels.add(tab.label);
    }
    const [chosen, second] = tabs.filter(({ isDefault }) => isDefault);
    if (second) fail('Two tabs are marked "default".', 'Keep the mark on one of them.', second);
    const initial = chosen ? tabs.indexOf(chosen) : 0;
    return [{ type: 'tabs', storageKey, initial, children: tabs }];
  },
});
