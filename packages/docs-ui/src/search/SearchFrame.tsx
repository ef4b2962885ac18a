'use client';
import Dialog, { type DialogProps } from '@mui/material/Dialog';
import { styled } from '@mui/material/styles';
import type * as React from 'react';

/** The dialog's styles are here, not in the shell's stylesheet, so that they load with it. */
export const SearchFrame: React.ComponentType<DialogProps> = styled(Dialog)`
  & .MuiDialog-container {
    align-items: flex-start;
  }
  & .MuiDialog-paper {
    width: 680px;
    max-height: min(680px, 80dvh);
    margin: 10dvh 24px 0;
    overflow: hidden;
    color: var(--vt-text);
  }
  & * {
    box-sizing: border-box;
  }
  & :is(button, [type='checkbox']):focus-visible {
    outline: 2px solid var(--vt-primary);
    outline-offset: 2px;
  }

  & .vt-search-field {
    display: flex;
    flex: none;
    align-items: center;
    gap: 12px;
    height: var(--vt-bar);
    padding-inline: 20px 12px;
    border-bottom: 1px solid var(--vt-border);
    color: var(--vt-text-muted);

    &:has(input:focus) {
      border-color: var(--vt-primary);
      color: var(--vt-primary);
    }
    & input {
      flex: 1;
      min-width: 0;
      height: 100%;
      padding: 0;
      border: 0;
      outline: 0;
      background: none;
      color: var(--vt-heading);
      font: 1.0625rem var(--vt-font-sans);
    }
    & input::placeholder {
      color: var(--vt-text-muted);
    }
  }

  & [role='listbox'] {
    padding: 8px;
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-block: 40px 8px;
  }
  & [role='option'] {
    display: flex;
    gap: 12px;
    padding: calc(var(--vt-gap) - 7px) 12px;
    border-radius: var(--vt-radius-small);
    color: var(--vt-text);
    font-size: 0.875rem;
    line-height: 22px;
    overflow-wrap: anywhere;
    text-decoration: none;
    cursor: pointer;

    & > .vt-icon {
      margin-top: 2px;
      color: var(--vt-text-muted);
    }
  }
  & [aria-selected='true'] {
    background: var(--vt-hover);
    outline: 1.5px solid var(--vt-primary);
    outline-offset: -1.5px;

    & > .vt-icon {
      color: var(--vt-primary);
    }
  }
  & mark {
    background: none;
    color: var(--vt-primary);
    font-weight: 650;
  }

  & .vt-result {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  & .vt-result-head {
    display: flex;
    align-items: baseline;
    gap: 8px;

    & small {
      flex: none;
      margin-inline-start: auto;
      color: var(--vt-text-muted);
      font-size: 0.75rem;
    }
  }
  & .vt-result-title {
    color: var(--vt-heading);
    font-size: 0.9375rem;
    font-weight: 550;

    &[data-code] {
      font-family: var(--vt-font-mono);
      font-size: 0.875rem;
    }
  }
  & .vt-result-place {
    color: var(--vt-text-muted);
    font-size: 0.75rem;
    line-height: 1.6;
  }
  & .vt-result-excerpt {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.8125rem;
    line-height: 1.5;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  & .vt-search-note {
    padding: 40px 24px;
    overflow-wrap: anywhere;
    text-align: center;

    & strong {
      color: var(--vt-heading);
      font-weight: 600;
    }
    & p {
      margin: 4px 0 12px;
      color: var(--vt-text-muted);
      font-size: 0.875rem;
    }
  }
  & .vt-search-hints {
    display: flex;
    flex: none;
    align-items: center;
    gap: 16px;
    margin-top: auto;
    padding: 8px 20px;
    border-top: 1px solid var(--vt-border);
    color: var(--vt-text-muted);
    font-size: 0.75rem;

    & kbd {
      margin-inline-end: 3px;
      padding: 1px 5px;
      border: 1px solid var(--vt-border-strong);
      border-radius: 4px;
      font: inherit;
    }
    & label {
      display: flex;
      align-items: center;
      gap: 4px;
      min-height: 24px;
      margin-inline-start: auto;
      accent-color: var(--vt-primary);
    }
  }

  @media (max-width: 599.95px), (max-height: 480px) {
    & .MuiDialog-paper {
      width: 100%;
      max-width: none;
      height: 100%;
      max-height: none;
      margin: 0;
      border: 0;
      border-radius: 0;
    }
    & .vt-search-hints > span {
      display: none;
    }
  }
`;
