// The vocabulary is small: a search index of real prose has more terms.
const words = (text) => text.trim().split(/\s+/);
export const COMPONENTS = words(`Accordion Alert Avatar Badge Banner Breadcrumb Button Calendar Card
  Carousel Checkbox Combobox Dialog Drawer Field Input Listbox Menu Meter Pagination Popover
  Progress Radio Select Sidebar Skeleton Slider Stepper Switch Table Tabs Toast Toolbar Tooltip Tree`);
export const NOUNS =
  words(`anchor animation attribute boundary breakpoint browser callback collection
  container content context cursor element event focus form gesture handler header icon indicator
  item keyboard label layer layout locale margin message offset option overlay panel placeholder
  pointer portal position property provider reference region request role route selection server
  shortcut slot state style theme token transition trigger value variant viewport wrapper`);
export const VERBS =
  words(`accepts adjusts announces applies closes controls creates describes disables
  exposes follows forwards hides inherits keeps measures merges moves opens overrides reads receives
  renders replaces resets restores returns scrolls tracks updates validates wraps`);
export const ADJECTIVES =
  words(`accessible active async compact controlled current custom default disabled
  empty external first hidden horizontal initial inline invalid last local nearest nested optional
  parent previous primary required responsive selected shared sticky vertical visible`);
export const JOINERS = words('after although because before if once unless until when while');
export const PROPS = words(`align autoFocus delay density disabled gap inset loop modal offset open
  orientation placement radius readOnly required side size tone variant`);
