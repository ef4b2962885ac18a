import { employees } from '../../../_data/employees';
import { createRandom } from '../../../_data/random';

export const kinds = {
  Vacation: 'success',
  Sick: 'error',
  Training: 'info',
} as const;

export type Kind = keyof typeof kinds;

export interface Person {
  id: number;
  name: string;
  /** By calendar date, such as 2025-07-14. */
  leave: Record<string, Kind | undefined>;
}

export const YEAR = 2025;

export const toKey = (date: Date) => date.toISOString().slice(0, 10);

/** Monday to Friday of a month, which counts from 0. Dates are in UTC. */
export function workingDays(month: number) {
  return Array.from(
    { length: 31 },
    (_, day) => new Date(Date.UTC(YEAR, month, day + 1)),
  ).filter(
    (date) => date.getUTCMonth() === month && date.getUTCDay() % 6 !== 0,
  );
}

/** Fictional staff, with a few days off in most months. */
export function createPeople(): Person[] {
  const random = createRandom(12);

  return employees.map(({ id, name }) => {
    const leave: Person['leave'] = {};
    for (let month = 0; month < 12; month += 1) {
      const kind = random.pick<Kind>([
        'Vacation',
        'Vacation',
        'Sick',
        'Training',
      ]);
      const start = random.int(0, 17);
      const length = kind === 'Vacation' ? random.int(3, 7) : random.int(1, 3);
      for (const date of workingDays(month).slice(start, start + length))
        leave[toKey(date)] = kind;
    }
    return { id, name, leave };
  });
}
