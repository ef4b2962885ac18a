'use client';
import * as React from 'react';
import { usePage } from '../context/page-context.js';
import { FeedbackForm, type Answer } from './FeedbackForm.js';

const TIMEOUT_MS = 15_000;

// Not `randomUUID`, which a page served over plain HTTP lacks.
const createId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

export function PageFeedback({ endpoint }: { endpoint: string }): React.JSX.Element {
  const { href, productId, language } = usePage().page;
  // Joins the comment to its rating, and makes a retry count once. It is gone with the page.
  const [id] = React.useState(createId);

  async function send(answer: Answer) {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ v: 1, id, ...answer, page: href, productId, language }),
      credentials: 'omit',
      referrerPolicy: 'strict-origin',
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`${endpoint} answered ${response.status}.`);
  }

  return <FeedbackForm send={send} />;
}
