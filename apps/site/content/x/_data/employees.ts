// The staff of a fictional shop. `managerId` makes them a hierarchy.

export const teams = ['Management', 'Product', 'Sales', 'Logistics'] as const;

export interface Employee {
  id: number;
  name: string;
  role: string;
  team: (typeof teams)[number];
  managerId: number | null;
  /** Yearly, in US dollars. */
  salary: number;
  hiredAt: Date;
  remote: boolean;
}

// prettier-ignore
export const employees: Employee[] = [
  { id: 1, name: 'Imani Okoro', role: 'Managing director', team: 'Management', managerId: null, salary: 168000, hiredAt: new Date(2017, 2, 6), remote: false },
  { id: 2, name: 'Jonas Lind', role: 'Head of product', team: 'Product', managerId: 1, salary: 134000, hiredAt: new Date(2018, 8, 3), remote: false },
  { id: 3, name: 'Mei Tanaka', role: 'Designer', team: 'Product', managerId: 2, salary: 96000, hiredAt: new Date(2021, 0, 11), remote: true },
  { id: 4, name: 'Omar Haddad', role: 'Engineer', team: 'Product', managerId: 2, salary: 112000, hiredAt: new Date(2020, 4, 18), remote: true },
  { id: 5, name: 'Clara Duarte', role: 'Engineer', team: 'Product', managerId: 2, salary: 104000, hiredAt: new Date(2023, 9, 2), remote: false },
  { id: 6, name: 'Priya Nair', role: 'Head of sales', team: 'Sales', managerId: 1, salary: 128000, hiredAt: new Date(2019, 1, 4), remote: false },
  { id: 7, name: 'Felix Brandt', role: 'Account manager', team: 'Sales', managerId: 6, salary: 82000, hiredAt: new Date(2022, 5, 13), remote: true },
  { id: 8, name: 'Rosa Medina', role: 'Support agent', team: 'Sales', managerId: 6, salary: 58000, hiredAt: new Date(2024, 2, 25), remote: true },
  { id: 9, name: 'Theo Marsh', role: 'Head of logistics', team: 'Logistics', managerId: 1, salary: 118000, hiredAt: new Date(2018, 10, 19), remote: false },
  { id: 10, name: 'Hana Novak', role: 'Buyer', team: 'Logistics', managerId: 9, salary: 74000, hiredAt: new Date(2021, 7, 9), remote: false },
  { id: 11, name: 'Kofi Mensah', role: 'Warehouse lead', team: 'Logistics', managerId: 9, salary: 68000, hiredAt: new Date(2020, 0, 27), remote: false },
  { id: 12, name: 'Elin Berg', role: 'Dispatcher', team: 'Logistics', managerId: 11, salary: 52000, hiredAt: new Date(2025, 3, 7), remote: false },
];
