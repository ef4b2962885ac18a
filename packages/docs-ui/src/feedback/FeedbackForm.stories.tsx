import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { withDocs } from '../testing/with-docs.js';
import { FeedbackForm } from './FeedbackForm.js';

const meta: Meta<typeof FeedbackForm> = {
  title: 'Page/Feedback',
  component: FeedbackForm,
  decorators: [
    (Story: React.ComponentType): React.JSX.Element => (
      <div className="vt-feedback" data-configured>
        <Story />
      </div>
    ),
    withDocs,
  ],
  args: { send: async () => {} },
};
export default meta;

type Story = StoryObj<typeof FeedbackForm>;

const answerNo: Story['play'] = async ({ canvas, userEvent }) => {
  await userEvent.click(await canvas.findByRole('button', { name: /^(No|没帮助)$/ }));
};

export const Unanswered: Story = {};
export const Sending: Story = { args: { send: () => new Promise(() => {}) }, play: answerNo };
export const Rated: Story = { play: answerNo };
export const Failed: Story = {
  args: { send: () => Promise.reject(new Error('Offline')) },
  play: answerNo,
};
export const ChineseDark: Story = { globals: { language: 'zh', mode: 'dark' }, play: answerNo };
export const RightToLeft: Story = { globals: { direction: 'rtl' }, play: answerNo };
