// Daily traffic to a fictional shop: it grows, and peaks in summer and at weekends.
import { createRandom } from './random';

/** Any number of days, from January 1, 2025. */
export function createTraffic(days: number, seed = 3) {
  const random = createRandom(seed);

  return Array.from({ length: days }, (_, day) => {
    const date = new Date(2025, 0, 1 + day);
    const season = 900 * Math.sin((day / 365) * Math.PI) ** 4;
    const weekend = date.getDay() % 6 === 0 ? 160 : 0;
    const visits = Math.round(
      1100 + day * 2.5 + season + weekend + random.int(-110, 110),
    );

    return { date, visits, orders: Math.round(visits / random.int(28, 36)) };
  });
}

export const dailyTraffic = createTraffic(365);
