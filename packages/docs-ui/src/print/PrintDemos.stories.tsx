import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { read, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { PrintDemos } from './PrintDemos.js';

const meta: Meta = {
  title: 'Page/Printing',
  decorators: [withDocs],
  render: () => (
    <div data-state="idle">
      <div className="vt-stage">A demo that is still loading.</div>
      <PrintDemos />
    </div>
  ),
  beforeEach() {
    const { print } = window;
    window.print = () => {};
    return () => void (window.print = print);
  },
};
export default meta;

export const Preparing: StoryObj = {
  play: steps(
    ({ userEvent }) => userEvent.keyboard('{Control>}{Meta>}p{/Meta}{/Control}'),
    read('print.preparing'),
  ),
};
