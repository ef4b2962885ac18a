// A fake market: invented companies, and prices that take a seeded random walk.
import { createRandom } from '../../../_data/random';

export interface Quote {
  id: string;
  company: string;
  open: number;
  price: number;
  volume: number;
  history: number[];
}

const places = 'Alder Birch Cinder Dune Ember Fjord Gorse Heath'.split(' ');
const trades = 'Freight Optics Mills Power Labs'.split(' ');

export function createMarket() {
  const random = createRandom(21);
  const step = (price: number) =>
    Math.round(price * (100 + (random.next() - 0.5) * 1.2)) / 100;

  function move(quote: Quote): Quote {
    const price = step(quote.price);
    const volume = quote.volume + random.int(10, 900);
    return {
      ...quote,
      price,
      volume,
      history: [...quote.history.slice(-29), price],
    };
  }

  const opening = trades.flatMap((trade) =>
    places.map((place) => {
      const open = random.int(1800, 32000) / 100;
      const id = (place.slice(0, 2) + trade.slice(0, 2)).toUpperCase();
      const quote: Quote = {
        id,
        company: `${place} ${trade}`,
        open,
        price: open,
        volume: 0,
        history: [],
      };
      return Array.from({ length: 30 }).reduce<Quote>(move, quote);
    }),
  );
  const latest = new Map(opening.map((quote) => [quote.id, quote]));

  /** Sends a few changed quotes ten times a second, until it is told to stop. */
  function subscribe(listener: (quotes: Quote[]) => void) {
    const timer = setInterval(() => {
      const moved = [...latest.values()]
        .filter(() => random.next() < 0.1)
        .map(move);
      for (const quote of moved) latest.set(quote.id, quote);
      listener(moved);
    }, 100);
    return () => clearInterval(timer);
  }

  return { opening, subscribe };
}
