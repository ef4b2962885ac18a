interface Parts {
  editor: typeof import('../demo/editor/editor.js');
  exportMenu: typeof import('../demo/export/ExportMenu.js');
  languageMenu: typeof import('../overlays/LanguageMenu.js');
  productMenu: typeof import('../overlays/ProductMenu.js');
  searchDialog: typeof import('../search/SearchDialog.js');
  settingsDrawer: typeof import('../overlays/SettingsDrawer.js');
}

type Loaders = { [Name in keyof Parts]: () => Promise<Parts[Name]> };

// For the server a bundler drops this branch, and so compiles Material UI and the transpiler only once.
const loaders: Loaders | undefined =
  typeof window === 'undefined'
    ? undefined
    : {
        editor: () => import('../demo/editor/editor.js'),
        exportMenu: () => import('../demo/export/ExportMenu.js'),
        languageMenu: () => import('../overlays/LanguageMenu.js'),
        productMenu: () => import('../overlays/ProductMenu.js'),
        searchDialog: () => import('../search/SearchDialog.js'),
        settingsDrawer: () => import('../overlays/SettingsDrawer.js'),
      };

/** Fetches one of the large parts of the shell, which show only when the reader asks for them. */
export async function loadPart<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  if (!loaders) throw new Error(`Only a browser can load "${name}".`);
  return loaders[name]();
}
