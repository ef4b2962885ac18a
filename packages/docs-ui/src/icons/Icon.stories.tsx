import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { Icon, PATHS, type IconName } from './Icon.js';

const meta: Meta = { title: 'Shell/Icons' };
export default meta;

export const All: StoryObj = {
  render: () => (
    <div style={{ display: 'grid', gap: 16, gridTemplateColumns: 'repeat(auto-fill, 150px)' }}>
      {(Object.keys(PATHS) as IconName[]).map((name) => (
        <span key={name} style={{ display: 'flex', gap: 8, alignItems: 'center' }}>
          <Icon name={name} /> {name}
        </span>
      ))}
    </div>
  ),
};
