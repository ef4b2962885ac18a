const css = String.raw;

export const CONTROL_STYLES: string = css`
  .vt-control {
    display: grid;
    gap: 5px;
    padding-block: 6px;

    & > label {
      color: var(--vt-text);
      font: 500 0.75rem/18px var(--vt-font-mono);
      overflow-wrap: anywhere;
    }

    &[data-changed] > label {
      color: var(--vt-primary);
    }

    &[data-kind='boolean'] {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 12px;

      & > * {
        cursor: pointer;
      }
    }

    & [role='switch'] {
      width: 34px;
      height: 20px;
      margin: 2px 0;
      padding: 3px;
      border-radius: 10px;
      background: var(--vt-border-strong);
      appearance: none;
      transition: background 120ms;

      &::before {
        content: '';
        display: block;
        width: 14px;
        height: 14px;
        border-radius: 50%;
        background: var(--vt-raised);
        box-shadow: 0 1px 2px #0004;
        transition: margin calc(var(--vt-duration-short) / 2);
      }

      &:checked {
        background: var(--vt-primary);

        &::before {
          margin-inline-start: 14px;
          background: var(--vt-on-primary);
        }
      }

      @media (forced-colors: active) {
        appearance: auto;
      }
    }
  }

  .vt-field {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    height: var(--vt-field);
    border: 1px solid var(--vt-border);
    border-radius: var(--vt-radius-small);
    background: var(--vt-raised);

    &:hover {
      border-color: var(--vt-border-strong);
    }

    &:has(> :focus-visible) {
      outline: 2px solid var(--vt-primary);
      outline-offset: -1px;
    }

    &:has(:out-of-range) {
      outline-color: var(--vt-error);
    }

    & > :is(input, select) {
      width: 100%;
      min-width: 0;
      height: 100%;
      padding: 0 10px;
      border: 0;
      border-radius: inherit;
      outline: 0;
      background: inherit;
      color: var(--vt-heading);
      font: var(--vt-field-text) var(--vt-font-mono);
    }

    & select {
      padding-inline-end: 28px;
      appearance: none;
      cursor: pointer;
    }

    & > .vt-icon {
      position: absolute;
      inset-inline-end: 6px;
      color: var(--vt-text-muted);
      pointer-events: none;
    }
  }

  .vt-radios {
    display: flex;
    height: var(--vt-field);
    padding: 2px;
    border-radius: var(--vt-radius-small);
    background: var(--vt-hover);

    & label {
      position: relative;
      display: grid;
      flex: auto;
      place-items: center;
      padding-inline: 6px;
      border-radius: calc(var(--vt-radius-small) - 2px);
      color: var(--vt-text-muted);
      font: 0.75rem/1 var(--vt-font-mono);
      white-space: nowrap;

      &:hover {
        color: var(--vt-heading);
      }

      &:has(:checked) {
        background: var(--vt-raised);
        box-shadow: 0 1px 2px #0002;
        color: var(--vt-heading);
        outline: 1px solid var(--vt-border-strong);
        outline-offset: -1px;
      }

      &:has(:focus-visible) {
        outline: 2px solid var(--vt-primary);
      }
    }
  }

  .vt-radios input,
  .vt-swatch > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;

    &:is(input) {
      opacity: 0;
      cursor: pointer;
    }
  }

  .vt-swatch {
    position: relative;
    flex: none;
    width: 24px;
    height: 24px;
    margin-inline: 3px -2px;
    border-radius: calc(var(--vt-radius-small) - 3px);
    background: repeating-conic-gradient(var(--vt-border) 0 25%, transparent 0 50%) 0 0 / 8px 8px;

    & > span {
      box-shadow: inset 0 0 0 1px var(--vt-hover);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--vt-primary);
    }
  }

  .vt-number {
    display: flex;
    align-items: center;
    gap: 10px;

    & [type='range'] {
      --vt-track: linear-gradient(
        to var(--vt-towards, right),
        var(--vt-primary) var(--vt-filled),
        var(--vt-border) 0
      );
      flex: 2;
      min-width: 0;
      height: var(--vt-field);
      margin: 0;
      background: none;
      appearance: none;
      cursor: pointer;

      /* A browser drops a whole rule for a selector that it does not know, so each has its own. */
      &::-webkit-slider-runnable-track {
        height: 4px;
        border-radius: 2px;
        background: var(--vt-track);
      }

      &::-moz-range-track {
        height: 4px;
        border-radius: 2px;
        background: var(--vt-track);
      }

      &::-webkit-slider-thumb {
        width: 16px;
        height: 16px;
        margin-top: -6px;
        border: 2px solid var(--vt-primary);
        border-radius: 50%;
        background: var(--vt-raised);
        appearance: none;
      }

      &::-moz-range-thumb {
        width: 12px;
        height: 12px;
        border: 2px solid var(--vt-primary);
        border-radius: 50%;
        background: var(--vt-raised);
      }

      &:dir(rtl) {
        --vt-towards: left;
      }
    }
  }
`;
