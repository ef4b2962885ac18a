/** Strings of the parts that load on demand. They arrive with the first of those, not with each page. */
export const lazyEn = {
  demo: {
    editor: 'Edit {{name}}',
    errorAt: '{{file}}, line {{line}}',
    unknownImport:
      '“{{name}}” is not available here. An edit can use only the files and packages that this demo already imports.',
    unknownExport: '“{{module}}” has no export named “{{name}}”.',
    noDefaultExport: 'Export a component as the default.',
  },
};
