/** Where a site is in its host app. */
export interface Mount {
  /** The site's base path, which includes the app's. It has nothing that a route would have to escape. */
  basePath: string;
  /** The same without the app's base path: a route of the app, and a folder of its `public/`. */
  path: string;
  /** The default one first. */
  languages: string[];
}

/** A site that is built or served beside an app, by a Next of its own. */
export interface MountedSite {
  locate(appBasePath: string): Promise<Mount>;
  /** Starts the development server, unless it is running, and gives its origin. */
  serve(mount: Mount): Promise<string>;
  /** Builds the site into the app's `public/`. */
  build(mount: Mount, appFolder: string): Promise<void>;
}
