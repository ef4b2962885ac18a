/** Strings of the parts that load on demand. They arrive with the first of those, not with each page. */
export const lazyEn = {
  demo: {
    editor: 'Edit {{name}}',
    errorAt: '{{file}}, line {{line}}',
    unknownImport:
      '“{{name}}” is not available here. An edit can use only the files and packages that this demo already imports.',
    unknownExport: '“{{module}}” has no export named “{{name}}”.',
    noDefaultExport: 'Export a component as the default.',
    endlessLoop: 'This loop was stopped after {{seconds}} seconds. Check that it can end.',
    endlessCalls:
      'This function was still being called after {{seconds}} seconds, and was stopped.',
    endlessRecursion: 'Too much recursion: this function keeps calling itself.',
    endlessTree: 'Too much recursion: this component keeps rendering itself.',
    renderLoop: 'Render loop: each render sets state, which causes another render.',
    notAComponent: 'A tag is not a component. Check its name and its import.',
    objectAsChild: 'An object cannot be rendered. Render one of its properties instead.',
    misplacedHook: 'Call hooks at the top of a component, in the same order in every render.',
    uncaught: 'Uncaught error',
    dismiss: 'Dismiss',
  },
  feedback: { addComment: 'Add a comment', editComment: 'Edit your comment' },
  print: {
    preparing: 'Loading the demos to print them…',
    unloaded: 'This demo had not loaded yet. To include it, print again with Ctrl+P or ⌘P.',
  },
  mcp: {
    title: 'Connect an assistant',
    close: 'Close',
    about:
      'Let your coding assistant search and read the {{title}} docs. Add this to its MCP servers:',
    note: 'It needs Node 20.19 or later. It downloads a small server from this site, and runs it on your computer.',
  },
};
