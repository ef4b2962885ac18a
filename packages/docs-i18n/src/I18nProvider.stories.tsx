import type { Meta, StoryObj } from '@storybook/react-vite';
import { I18nProvider, useTranslate } from '@vitrine/docs-i18n';

function Texts() {
  const t = useTranslate();
  return (
    <ul>
      {['code.copied', 'feedback.question', 'demo.label'].map((key) => (
        <li key={key}>
          <code>{key}</code>: {t(key, { name: 'Basic' })}
        </li>
      ))}
    </ul>
  );
}

export default {
  title: 'Translations/I18nProvider',
  component: I18nProvider,
  render: (args, { globals }) => (
    <I18nProvider {...args} language={args.language ?? globals.language}>
      <Texts />
    </I18nProvider>
  ),
} satisfies Meta<typeof I18nProvider>;

type Story = StoryObj<typeof I18nProvider>;

export const BuiltIn: Story = {};
export const Chinese: Story = { globals: { language: 'zh' } };
/** What the dictionary lacks is shown in English. */
export const PartlyTranslated: Story = {
  args: { language: 'fr', dictionary: { fr: { code: { copied: 'Copié' } } } },
};
export const UnknownLanguage: Story = { args: { language: 'xx' }, tags: ['logs-error'] };
