// Model-translated.
export const lazyZh = {
  demo: {
    editor: '编辑 {{name}}',
    errorAt: '{{file}}，第 {{line}} 行',
    unknownImport: '此处无法使用“{{name}}”。编辑时只能使用此示例已导入的文件和软件包。',
    unknownExport: '“{{module}}”没有名为“{{name}}”的导出。',
    noDefaultExport: '请默认导出一个组件。',
  },
};
