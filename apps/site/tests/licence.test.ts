import { describe, expect, it, vi } from 'vitest';
import { withholdPaidDemo } from '../config/licence';

const PAID = { imports: ['react', '@mui/x-charts-pro/BarChartPro'] };

function stubEnv(env) {
  for (const name of ['SITE_URL', 'MUI_X_LICENSE_KEY', 'MUI_X_TELEMETRY_DISABLED']) {
    vi.stubEnv(name, env[name]);
  }
}

describe('a paid demo', () => {
  it.each([
    undefined,
    'http://localhost:3000',
    'http://docs.localhost',
    'http://127.0.0.2',
    'http://[::1]:80',
  ])('runs with no key when SITE_URL is %s', (SITE_URL) => {
    stubEnv({ SITE_URL });
    expect(withholdPaidDemo(PAID)).toBeUndefined();
  });

  it.each(['https://docs.example', 'https://localhost.example', 'http://127.0.0.1.example'])(
    'is withheld with no key at %s, with a note in both languages',
    (SITE_URL) => {
      stubEnv({ SITE_URL });
      expect(withholdPaidDemo(PAID)).toEqual({
        en: expect.stringContaining('license key'),
        zh: expect.stringContaining('许可证'),
      });
      expect(withholdPaidDemo({ imports: ['@mui/x-data-grid-premium'] })).toBeDefined();
      expect(withholdPaidDemo({ imports: ['@mui/x-data-grid'] })).toBeUndefined();
    },
  );

  it('runs at a public address with a key', () => {
    stubEnv({ SITE_URL: 'https://docs.example', MUI_X_LICENSE_KEY: 'not-a-real-key' });
    expect(withholdPaidDemo(PAID)).toBeUndefined();
  });
});

describe('the provider that every demo waits for', () => {
  it.each([
    ['no key', {}, [], 0],
    ['a key', { MUI_X_LICENSE_KEY: 'not-a-real-key' }, ['not-a-real-key'], 1],
    [
      'a key and no telemetry',
      { MUI_X_LICENSE_KEY: 'not-a-real-key', MUI_X_TELEMETRY_DISABLED: '1' },
      ['not-a-real-key'],
      0,
    ],
  ])('sets up MUI X as it loads, with %s', async (_, env, keys, telemetry) => {
    const [setLicenseKey, enableTelemetry] = [vi.fn(), vi.fn()];
    vi.resetModules();
    vi.doMock('@mui/x-license', () => ({
      LicenseInfo: { setLicenseKey },
      muiXTelemetrySettings: { enableTelemetry },
    }));
    stubEnv(env);
    await import('../config/DemoProvider');
    expect(setLicenseKey.mock.calls.flat()).toEqual(keys);
    expect(enableTelemetry).toHaveBeenCalledTimes(telemetry);
  });
});
