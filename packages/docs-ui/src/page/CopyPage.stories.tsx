import type { Meta, StoryObj } from '@storybook/react-vite';
import { press, read, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { CopyPage } from './CopyPage.js';

const meta: Meta<typeof CopyPage> = {
  title: 'Page/Copy page',
  component: CopyPage,
  decorators: [withDocs],
  args: { markdownUrl: 'data:,Sizes' },
};
export default meta;

type Story = StoryObj<typeof CopyPage>;

export const Idle: Story = {};
export const Assistant: Story = {
  parameters: { site: { mcpPackageUrl: '/_vitrine/mcp.tgz?0a1b2c3d' } },
  play: steps(press('markdown.mcp'), read('mcp.note')),
};
export const AssistantChineseDark: Story = {
  ...Assistant,
  globals: { language: 'zh', mode: 'dark' },
};
export const Failed: Story = {
  args: { markdownUrl: 'data:text/html,Sign in' },
  play: steps(press('markdown.copy'), read('shell.loadFailed')),
};
