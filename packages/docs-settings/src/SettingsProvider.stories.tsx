import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  createSettingsStore,
  SettingsProvider,
  useResolvedMode,
  useSetting,
  type Settings,
} from '@vitrine/docs-settings';
import * as React from 'react';

function Choice<Name extends keyof Settings>({
  name,
  values,
}: {
  name: Name;
  values: Settings[Name][];
}) {
  const [current, set] = useSetting(name);
  const group = React.useId();
  return (
    <fieldset>
      <legend>{name}</legend>
      {values.map((value) => (
        <label key={String(value)} style={{ marginInlineEnd: 16 }}>
          <input
            type="radio"
            name={group}
            checked={value === current}
            onChange={() => set(value)}
          />
          {String(value)}
        </label>
      ))}
    </fieldset>
  );
}

function Panel() {
  const colorScheme = useResolvedMode();
  const [direction] = useSetting('direction');
  const [dense] = useSetting('dense');
  return (
    <form
      dir={direction}
      style={{
        colorScheme,
        color: 'CanvasText',
        background: 'Canvas',
        display: 'grid',
        gap: dense ? 4 : 16,
        padding: 16,
      }}
    >
      <Choice name="mode" values={['system', 'light', 'dark']} />
      <Choice name="direction" values={['ltr', 'rtl']} />
      <Choice name="dense" values={[false, true]} />
      <Choice name="codeVariant" values={['TS', 'JS']} />
      <Choice name="codeStyling" values={['system', 'tailwind', 'css']} />
    </form>
  );
}

function IsolatedPanel(defaults: Partial<Settings>) {
  const [store] = React.useState(() => createSettingsStore({ defaults, isolated: true }));
  return (
    <SettingsProvider store={store}>
      <Panel />
    </SettingsProvider>
  );
}

export default {
  title: 'Settings/SettingsProvider',
  component: IsolatedPanel,
  render(args, { globals: { mode, direction, density } }) {
    const defaults = { mode, direction, dense: density === 'dense', ...args };
    return <IsolatedPanel key={JSON.stringify(defaults)} {...defaults} />;
  },
} satisfies Meta<typeof IsolatedPanel>;

type Story = StoryObj<typeof IsolatedPanel>;

export const Light: Story = {};
export const Dark: Story = { globals: { mode: 'dark' } };
export const DenseRightToLeft: Story = { globals: { direction: 'rtl', density: 'dense' } };
