'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';

export interface Answer {
  rating: 'up' | 'down';
  comment?: string;
}

/** Even in three-byte characters, this is well within a receiver's 16 kB. */
const MAX_COMMENT = 2000;
const THUMB =
  'M6.5 9v8H3V9zM6.5 9l3-6.5c1.7 0 2.5 1.2 2.2 2.7L11.2 8h4.3c1.1 0 1.9 1 1.6 2.1l-1.4 5.6c-.2.8-.9 1.3-1.7 1.3H6.5';

/** A rating, which is sent at once, and then a comment for those who have one. */
export function FeedbackForm({ send }: { send(answer: Answer): Promise<void> }): React.JSX.Element {
  const t = useTranslate();
  const id = React.useId();
  const [rating, setRating] = React.useState<Answer['rating']>();
  const [comment, setComment] = React.useState('');
  const [sentComment, setSentComment] = React.useState('');
  const [box, setBox] = React.useState<'open' | 'closed' | 'reopened'>('open');
  const [status, setStatus] = React.useState<'sending' | 'submitted' | 'failed'>();
  const chosenButton = React.useRef<HTMLButtonElement>(null);
  const form = React.useRef<HTMLFormElement>(null);
  const latest = React.useRef<Promise<unknown>>(undefined);

  /** One at a time, so that the answer given last is also the one received last. */
  async function submit(answer: Answer): Promise<boolean> {
    setStatus('sending');
    const sending = Promise.resolve(latest.current)
      .then(() => send(answer))
      .then(
        () => true,
        () => false,
      );
    latest.current = sending;
    const sent = await sending;
    if (latest.current === sending) setStatus(sent ? 'submitted' : 'failed');
    return sent;
  }

  const [sendingComment, setSendingComment] = React.useState(false);
  async function submitComment(event: React.SyntheticEvent) {
    event.preventDefault();
    if (!rating || sendingComment) return;
    setSendingComment(true);
    const sent = await submit({ rating, comment: comment.trim() || undefined });
    setSendingComment(false);
    if (!sent) return;
    if (form.current?.contains(document.activeElement)) chosenButton.current?.focus();
    setSentComment(comment.trim());
    setBox('closed');
  }

  // A rating's success says nothing of what has been typed since.
  const isUnsent = status === 'submitted' && comment.trim() !== sentComment;

  return (
    <>
      <div role="group" aria-labelledby={id}>
        <span id={id}>{t('feedback.question')}</span>
        {(['up', 'down'] as const).map((value) => (
          <button
            key={value}
            ref={value === rating ? chosenButton : undefined}
            type="button"
            className="vt-button"
            data-outlined
            aria-pressed={value === rating}
            onClick={() => {
              setRating(value);
              setBox('open');
              void submit({ rating: value });
            }}
          >
            <svg className="vt-icon" viewBox="0 0 20 20" aria-hidden>
              <path d={THUMB} transform={value === 'down' ? 'rotate(180 10 10)' : undefined} />
            </svg>
            {t(value === 'up' ? 'feedback.yes' : 'feedback.no')}
          </button>
        ))}
      </div>
      <p role="status" data-status={status}>
        {status && !isUnsent && t(`feedback.${status}`)}
      </p>
      {box === 'closed' && (
        <button type="button" className="vt-button" onClick={() => setBox('reopened')}>
          <Icon name="edit" />
          {t(sentComment ? 'feedback.editComment' : 'feedback.addComment')}
        </button>
      )}
      {rating && box !== 'closed' && (
        <form ref={form} onSubmit={submitComment}>
          <label htmlFor={`${id}-comment`}>
            {t(rating === 'up' ? 'feedback.commentUp' : 'feedback.commentDown')}
          </label>
          <textarea
            id={`${id}-comment`}
            dir="auto"
            autoFocus={box === 'reopened'}
            rows={3}
            maxLength={MAX_COMMENT}
            readOnly={sendingComment}
            value={comment}
            onChange={(event) => setComment(event.target.value)}
          />
          <button className="vt-button" data-outlined aria-disabled={sendingComment}>
            {t('feedback.send')}
          </button>
        </form>
      )}
    </>
  );
}
