/** Here, and not in the shell's stylesheet, so that it loads with the dialog. */
export const DIALOG_CSS: string = /* css */ `
:root:has(.vt-search-dialog) {
  overflow: hidden;
  scrollbar-gutter: stable;
}
.vt-search-dialog {
  width: 680px;
  max-width: calc(100% - 48px);
  max-height: none;
  margin: 10dvh auto auto;
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--vt-border);
  border-radius: var(--vt-radius);
  background: var(--vt-raised);
  box-shadow: var(--vt-shadow);
  color: var(--vt-text);
}
.vt-search-dialog::backdrop {
  background: rgb(16 20 28 / 35%);
}
[data-mode=dark] .vt-search-dialog::backdrop {
  background: rgb(0 0 0 / 60%);
}
.vt-search-dialog > div {
  display: flex;
  flex-direction: column;
  max-height: min(720px, 80dvh);
}
.vt-search-dialog mark {
  background: none;
  color: var(--vt-primary);
  font-weight: 650;
}

.vt-search-field {
  display: flex;
  flex: none;
  align-items: center;
  gap: 12px;
  height: var(--vt-bar);
  padding-inline: 20px 12px;
  border-bottom: 1px solid var(--vt-border);
  color: var(--vt-text-muted);
}
.vt-search-field:has(input:focus) {
  border-color: var(--vt-primary);
  color: var(--vt-primary);
}
.vt-search-dialog .vt-search-field input {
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
.vt-search-field input::placeholder {
  color: var(--vt-text-muted);
}

.vt-search-filters {
  display: flex;
  flex: none;
  gap: 8px;
  padding: 8px 12px;
  overflow-x: auto;
  border-bottom: 1px solid var(--vt-border);
  scrollbar-width: thin;
}
.vt-search-filters > div {
  display: flex;
  gap: 2px;
}
.vt-search-filters > div + div {
  padding-inline-start: 8px;
  border-inline-start: 1px solid var(--vt-border);
}
.vt-search-filters button {
  height: 28px;
  padding: 0 9px;
  border: 1px solid transparent;
  border-radius: var(--vt-radius-small);
  background: none;
  color: var(--vt-text-muted);
  font: 500 0.8125rem var(--vt-font-sans);
  white-space: nowrap;
  cursor: pointer;
}
.vt-search-filters button:hover {
  background: var(--vt-hover);
  color: var(--vt-heading);
}
.vt-search-filters button[aria-pressed=true] {
  border-color: var(--vt-border-strong);
  background: var(--vt-tint);
  color: var(--vt-heading);
}

.vt-search-dialog [role=listbox] {
  padding: 8px;
  overflow-y: auto;
  overscroll-behavior: contain;
  scroll-padding-block: 40px 8px;
}
.vt-search-dialog [role=listbox] > * + * {
  margin-top: 4px;
}
.vt-search-dialog a[role=option] {
  display: flex;
  gap: 12px;
  padding: calc(var(--vt-gap) - 8px) 12px;
  border-radius: var(--vt-radius-small);
  color: var(--vt-text);
  font-size: 0.875rem;
  line-height: 22px;
  overflow-wrap: anywhere;
  text-decoration: none;
  cursor: pointer;
}
.vt-search-dialog [role=option] > .vt-icon {
  flex: none;
  margin-top: 2px;
  color: var(--vt-text-muted);
}
.vt-search-dialog [aria-selected=true] {
  background: var(--vt-hover);
  outline: 1.5px solid var(--vt-primary);
  outline-offset: -1.5px;
}
.vt-search-dialog [aria-selected=true] > .vt-icon {
  color: var(--vt-primary);
}
.vt-search-dialog a[data-nested],
.vt-result-blank {
  align-items: center;
  gap: 8px;
  height: var(--vt-row);
  margin-inline-start: 32px;
  padding: 0 10px;
}
.vt-search-dialog [data-nested] > .vt-icon {
  width: 14px;
  height: 14px;
  margin: 0;
}

.vt-result {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
}
.vt-result-head {
  display: flex;
  align-items: baseline;
  gap: 0 8px;
}
.vt-result-head small {
  flex: none;
  margin-inline-start: auto;
}
.vt-result-head small,
.vt-result-owners {
  color: var(--vt-text-muted);
  font-size: 0.75rem;
}
.vt-result-owners {
  flex: 1;
}
.vt-result-owners > :first-child {
  margin-inline-end: 4px;
  color: var(--vt-text);
  font-weight: 550;
}
.vt-result-title {
  color: var(--vt-heading);
  font-size: 0.9375rem;
  font-weight: 550;
}
.vt-result-title[data-code] {
  font-family: var(--vt-font-mono);
  font-size: 0.84375rem;
}
.vt-result-section {
  font-weight: 400;
}
.vt-result-line > *,
.vt-result-owners,
.vt-result-excerpt > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.vt-result-line,
.vt-result-excerpt {
  display: flex;
  gap: 10px;
  min-width: 0;
  font-size: 0.8125rem;
}
.vt-result-line {
  color: var(--vt-text-muted);
}
.vt-result-line .vt-result-title {
  flex: none;
  max-width: 100%;
  font-size: inherit;
  font-weight: 500;
}
.vt-result-excerpt[data-loading],
.vt-result-blank {
  background: linear-gradient(var(--vt-hover) 0 0) 0 50% / 100% 10px no-repeat content-box;
}
.vt-result-excerpt[data-loading] {
  height: 22px;
}

.vt-search-note {
  padding: 40px 24px;
  overflow-wrap: anywhere;
  text-align: center;
}
.vt-search-note strong {
  color: var(--vt-heading);
  font-weight: 600;
}
.vt-search-note p {
  margin: 4px 0 12px;
  color: var(--vt-text-muted);
  font-size: 0.875rem;
}
.vt-search-hints {
  display: flex;
  flex: none;
  align-items: center;
  gap: 16px;
  margin-top: auto;
  padding: 8px 20px;
  border-top: 1px solid var(--vt-border);
  color: var(--vt-text-muted);
  font-size: 0.75rem;
}
.vt-search-hints kbd {
  margin-inline-end: 3px;
  padding: 1px 5px;
  border: 1px solid var(--vt-border-strong);
  border-radius: 4px;
  font: inherit;
}
.vt-search-hints label {
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: 24px;
  margin-inline-start: auto;
  accent-color: var(--vt-primary);
}

@media (max-width: 599.95px), (max-height: 480px) {
  :root:has(.vt-search-dialog) {
    scrollbar-gutter: auto;
  }
  .vt-search-dialog,
  .vt-search-dialog > div {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    margin: 0;
    border: 0;
    border-radius: 0;
  }
  .vt-search-hints > span,
  .vt-result-line > :last-child {
    display: none;
  }
  .vt-result-head:has(.vt-result-owners) {
    flex-wrap: wrap;
  }
  .vt-result-owners {
    flex: 100%;
    order: 1;
  }
}
`;
