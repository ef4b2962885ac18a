import * as React from 'react';
import { Icon } from '../icons/Icon.js';

/** Stands in place of a demo that the site does not run. */
export function WithheldNote({ note }: { note?: string }): React.JSX.Element {
  return (
    <div className="vt-demo-message" role="note">
      <Icon name="lock" />
      <p>{note}</p>
    </div>
  );
}
