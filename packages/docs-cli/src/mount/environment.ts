/** What the app's Next, or its host, tells its own workers: its port, deployment, adapter and more. */
const OF_THE_APP = /^(_*NEXT_(?!PUBLIC_)|TURBOPACK$|IS_\w+_TEST$|NOW_BUILDER$|NODE_ENV$|PORT$)/;

/** The environment of the site's processes, in which a second Next must know nothing of the first. */
export function getSiteEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !OF_THE_APP.test(name));
  return Object.fromEntries(kept) as NodeJS.ProcessEnv;
}
