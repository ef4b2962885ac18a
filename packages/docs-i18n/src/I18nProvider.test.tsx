import { render } from '@testing-library/react';
import { I18nProvider, useTranslate } from '@vitrine/docs-i18n';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';

const Label = () => <p>{useTranslate()('code.copy')}</p>;

it('is English outside a provider', () => {
  expect(render(<Label />).container).toHaveTextContent('Copy');
});

it('follows its language and dictionary', () => {
  const { container, rerender } = render(
    <I18nProvider language="zh">
      <Label />
    </I18nProvider>,
  );
  expect(container).toHaveTextContent('复制');
  rerender(
    <I18nProvider language="fr" dictionary={{ fr: { 'code.copy': 'Copier' } }}>
      <Label />
    </I18nProvider>,
  );
  expect(container).toHaveTextContent('Copier');
});

it('hydrates what the server rendered, in the fallback language', () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const page = (
    <I18nProvider language="yue" fallbackLanguage="zh" dictionary={{ yue: {} }}>
      <Label />
    </I18nProvider>
  );
  const container = document.createElement('div');
  container.innerHTML = renderToString(page);
  const onRecoverableError = vi.fn();
  render(page, { container, hydrate: true, onRecoverableError });
  expect(container).toHaveTextContent('复制');
  expect(onRecoverableError).not.toHaveBeenCalled();
});
