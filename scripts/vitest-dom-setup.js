import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

// Lazy chunks are compiled while a query waits for them.
configure({ asyncUtilTimeout: 20_000 });
afterEach(cleanup);

// jsdom has no modal dialogs.
Object.assign(globalThis.HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
  },
});
