import { z } from 'zod';

/** What `demos.withhold` learns about a demo or a component. */
export interface DemoInfo {
  /** `Basic` for `Basic.tsx`, or for the folder `Basic/`. */
  name: string;
  /** Its entry file, relative to the site's folder, with forward slashes. */
  file: string;
  /** Every package specifier in all of its files and variants, sorted. */
  imports: string[];
}

type Withhold = (demo: DemoInfo) => string | Record<string, string> | undefined;
type Dependencies = (specifier: string) => Record<string, string | true> | undefined;

/** The `demos` key of a site's config. */
export interface DemosUserConfig {
  /**
   * Keeps a demo or a component from running: return the note to show in its place, or a note for
   * each language. Its code is not bundled, and a demo's source is still shown.
   */
  withhold?: Withhold;
  /**
   * Whether readers can edit demos. Editing needs `unsafe-eval` in a content security policy.
   * @default true
   */
  liveEdit?: boolean;
  /**
   * Adds packages to a sandbox export. It is called with each package specifier that a demo
   * imports, and returns versions by name, where `true` means the installed version. If it throws,
   * the build stops with its message.
   */
  dependencies?: Dependencies;
  /**
   * Whether demos have buttons that open them in StackBlitz and CodeSandbox.
   * @default true
   */
  sandboxes?: boolean;
  /** Where a demo's chat button posts its files. Without it, there is no such button. */
  chatEndpoint?: string;
}

export interface DemosConfig extends DemosUserConfig {
  liveEdit: boolean;
  sandboxes: boolean;
}

function callback<Callback>() {
  return z.custom<Callback>((value) => typeof value === 'function', 'Expected a function');
}

export const demosConfigSchema: z.ZodType<DemosConfig, DemosUserConfig> = z.strictObject({
  withhold: callback<Withhold>()
    .optional()
    .describe('Keeps a demo from running, by returning the note to show in its place.'),
  liveEdit: z
    .boolean()
    .default(true)
    .describe('Whether readers can edit demos, which needs `unsafe-eval`.'),
  dependencies: callback<Dependencies>()
    .optional()
    .describe('Returns the extra packages that a sandbox export needs for an import.'),
  sandboxes: z
    .boolean()
    .default(true)
    .describe('Whether demos can be opened in StackBlitz and CodeSandbox.'),
  chatEndpoint: z
    .string()
    .regex(/^(https?:\/\/[^\s/]|\/)\S*$/, 'Expected an http(s) URL, or a path that starts with "/"')
    .optional()
    .describe("Where a demo's chat button posts its files."),
});
