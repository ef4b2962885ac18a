import { test as base, expect, type BrowserContext } from '@playwright/test';
import { FIXTURE, serve, SITE } from './vitrine';

const LOOPBACK = ['localhost', '127.0.0.1'];

/** What the browser logs when a test has stopped the server, to be offline. */
export const BEACON_TO_STOPPED_SERVER =
  /net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE) .*\/_vitrine\/receiver$/;

/** Call it before a server stops: a page that outlives it logs an error with its next beacon. */
export async function closePages(context: BrowserContext) {
  await Promise.all(context.pages().map((page) => page.close()));
}

/**
 * Every test fails on a console error, an uncaught exception or a request to another host. One that
 * expects an error says so with `expectErrors(/pattern/)`.
 */
export const test = base.extend({
  expectErrors: [
    async ({ context }, provide) => {
      const expected: RegExp[] = [];
      const problems: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error')
          problems.push(`${message.text()} ${message.location().url}`);
      });
      context.on('weberror', (error) => problems.push(String(error.error())));
      await context.route(
        (url) => !LOOPBACK.includes(url.hostname),
        (route) => {
          problems.push(`A request to another host: ${route.request().url()}`);
          return route.abort();
        },
      );
      await provide((...patterns: RegExp[]) => expected.push(...patterns));
      expect(problems.filter((text) => !expected.some((each) => each.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Tests of a site that is already built. `page.goto('a/b/')` is relative to its base path. */
function testOf(root: string) {
  return test.extend({
    server: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      async ({}, provide) => {
        const server = await serve('preview', root);
        await provide(server);
        await server.stop();
      },
      { scope: 'worker' },
    ],
    baseURL: ({ server }, provide) => provide(server.url),
  });
}

export const siteTest = testOf(SITE);
export const fixtureTest = testOf(FIXTURE);
export { expect };
