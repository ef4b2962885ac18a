import { setImmediate as nextTurn } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { createSearch } from '../../packages/docs-core/dist/search.js';

/** What a query loads with an empty cache, and in how many turns, as the dialog asks for it. */
export async function measureQuery(read, query) {
  const requests = new Map();
  let waiting = [];
  let [roundTrips, isDone] = [0, false];
  const sizes = new Map();
  const search = createSearch((name) => {
    if (!requests.has(name)) requests.set(name, new Promise((done) => waiting.push([name, done])));
    return requests.get(name);
  });
  const found = search(query, { limit: 6, onOutline() {} }).finally(() => (isDone = true));

  for (await nextTurn(); !isDone; await nextTurn()) {
    const asked = waiting;
    waiting = [];
    roundTrips += 1;
    const texts = await Promise.all(asked.map(([name]) => read(name)));
    asked.forEach(([name], at) => sizes.set(name, gzipSync(texts[at]).length / 1000));
    asked.forEach(([, done], at) => done(JSON.parse(texts[at])));
  }
  if ((await found).total === 0) throw new Error(`"${query}" found nothing.`);
  const add = (files) => files.reduce((sum, [, kB]) => sum + kB, 0);
  const beforeText = [...sizes].filter(([name]) => !name.startsWith('entries'));
  return { listedKB: add(beforeText), indexKB: add([...sizes]), roundTrips };
}
