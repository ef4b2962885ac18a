import type { ApiConfig, NavEntry } from '@vitrine/docs-cli';

export type ApiExports = NonNullable<ApiConfig['exports']>;

/** MUI X's comments link to MUI's own site, most of whose pages this one has at the same path. */
export const docsUrl = 'https://mui.com';

/** Each export's page. `PickerDay2` is at `{path}/picker-day-2`. */
export function listPages(path: string, exports: ApiExports): { name: string; pathname: string }[] {
  return exports
    .map((item) => (typeof item === 'string' ? item : item.name))
    .map((name) => ({
      name,
      pathname: `${path}/${name.replace(/\B(?=[A-Z\d])/g, '-').toLowerCase()}`,
    }));
}

/** A page brings its own plan into the navigation. */
export function listEntries(path: string, exports: ApiExports): NavEntry[] {
  return listPages(path, exports).map(({ pathname }) => ({ pathname }));
}

/** The page that compares the two snapshots in an entry's `releases`. */
export function getChangesPath(path: string): string {
  return `${path}/changes-8-9-2`;
}
