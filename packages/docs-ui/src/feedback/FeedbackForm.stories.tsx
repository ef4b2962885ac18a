import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { fill, press, read, steps } from '../testing/play.js';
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

const answerNo = press('feedback.no');

export const Unanswered: Story = {};
export const Sending: Story = {
  args: { send: () => new Promise(() => {}) },
  play: steps(answerNo, read('feedback.sending')),
};
export const Rated: Story = { play: steps(answerNo, read('feedback.submitted')) };
export const Commented: Story = {
  play: steps(
    press('feedback.yes'),
    fill('textarea', 'The table of sizes.'),
    press('feedback.send'),
    read('feedback.submitted'),
  ),
};
export const Typing: Story = {
  play: steps(answerNo, read('feedback.submitted'), fill('textarea', 'There is no example of')),
};
export const Reopened: Story = {
  play: steps(
    answerNo,
    fill('textarea', 'There is no example.'),
    press('feedback.send'),
    press('feedback.editComment'),
  ),
};
export const Failed: Story = {
  args: { send: () => Promise.reject(new Error('Offline')) },
  play: steps(answerNo, read('feedback.failed')),
};
export const ChineseDark: Story = { ...Rated, globals: { language: 'zh', mode: 'dark' } };
export const RightToLeft: Story = { ...Rated, globals: { direction: 'rtl' } };
