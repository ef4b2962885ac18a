import { CONTROL_STYLES } from './controls/styles.js';

const css = String.raw;

const FRAME_STYLES = css`
  .vt-demo[data-playground] {
    --vt-field: 32px;
    --vt-field-text: 0.8125rem;
    container-type: inline-size;

    /* iOS zooms in on a field with smaller text. */
    @media (pointer: coarse) {
      --vt-field: 40px;
      --vt-field-text: 1rem;
    }
  }

  .vt-playground-body {
    display: grid;
    grid-template: 'stage' 1fr 'log' auto 'controls' auto / minmax(0, 1fr);

    & > .vt-stage {
      grid-area: stage;
      align-items: center;
      min-height: max(140px, var(--vt-demo-kept, 0px));
      overflow-x: auto;
      border-radius: calc(var(--vt-radius) - 1px) calc(var(--vt-radius) - 1px) 0 0;
    }

    &[data-bg='playground'] > .vt-stage {
      background: radial-gradient(var(--vt-border) 1px, transparent 0) center / 14px 14px;
    }

    &[data-bg='true'] > .vt-stage {
      background: radial-gradient(90% 70% at 50% 0, var(--vt-tint), transparent) var(--vt-surface);
    }

    /* Room for an error, which then moves no control. */
    & .vt-demo-message {
      min-height: 0;
      padding: 0;
    }

    @container (width >= 600px) {
      grid-template: 'stage controls' minmax(180px, 1fr) 'log controls' auto / minmax(0, 1fr) auto;
    }
  }

  .vt-playground-head {
    --vt-control: 24px;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    height: 34px;
    padding: 4px 14px 0;
    color: var(--vt-heading);
    font: 600 0.8125rem/1 var(--vt-font-sans);

    & .vt-button {
      margin-inline-end: -8px;

      &[aria-disabled='true']:not(:focus) {
        visibility: hidden;
      }
    }
  }

  .vt-controls {
    display: flex;
    flex-direction: column;
    grid-area: controls;
    border-top: 1px solid var(--vt-border);
    background: var(--vt-surface);

    @container (width >= 600px) {
      width: 280px;
      border-top: 0;
      border-inline-start: 1px solid var(--vt-border);
      border-start-end-radius: calc(var(--vt-radius) - 1px);
    }
  }

  /* A long list scrolls by itself, so that the component stays in sight. */
  .vt-control-list {
    max-height: 260px;
    padding: 0 14px 8px;
    overflow-y: auto;
    scroll-padding-block: 32px;
    scrollbar-width: thin;
    background:
      linear-gradient(transparent, var(--vt-surface) 50%) bottom / 100% 40px no-repeat local,
      linear-gradient(transparent, #0002) bottom / 100% 12px no-repeat;

    @container (width >= 600px) {
      max-height: 420px;
    }
  }

  .vt-control-help {
    --vt-lines: 2;
    margin-top: auto;
    padding: 9px 14px;
    border-top: 1px solid var(--vt-border);

    /* As high as the log beside it. */
    @container (width >= 600px) {
      --vt-lines: 3;
      padding-block: 14px 15px;
    }

    & p {
      display: -webkit-box;
      height: calc(var(--vt-lines) * 1lh);
      margin: 0;
      overflow: hidden;
      color: var(--vt-text-muted);
      font-size: 0.75rem;
      line-height: 17px;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: var(--vt-lines);
    }

    & b {
      margin-inline-end: 2px;
      color: var(--vt-heading);
      font: 500 1em var(--vt-font-mono);
    }
  }

  .vt-call-log {
    grid-area: log;
    border-top: 1px solid var(--vt-border);

    & [role='log'] {
      height: 40px;
      margin-bottom: 6px;
      padding-inline: 14px;
      overflow-y: auto;
      color: var(--vt-text-muted);
      font-size: 0.75rem;
      line-height: 20px;
      outline-offset: -2px;
      scrollbar-width: thin;

      & > div {
        display: flex;
        align-items: center;
        gap: 8px;
      }

      & > :first-child b {
        color: var(--vt-primary);
      }
    }

    & p {
      margin: 0;
    }

    & code {
      overflow: hidden;
      font: 1em/20px var(--vt-font-mono);
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    & b {
      color: var(--vt-heading);
      font-weight: 500;
    }
  }
`;

/** These arrive with a playground's code. The shell's stylesheet is in every page. */
export const STYLES: string = FRAME_STYLES + CONTROL_STYLES;
