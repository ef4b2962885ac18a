// Model-translated.
export const lazyZh = {
  demo: {
    editor: '编辑 {{name}}',
    errorAt: '{{file}}，第 {{line}} 行',
    unknownImport: '此处无法使用“{{name}}”。编辑时只能使用此示例已导入的文件和软件包。',
    unknownExport: '“{{module}}”没有名为“{{name}}”的导出。',
    noDefaultExport: '请默认导出一个组件。',
    endlessLoop: '此循环运行 {{seconds}} 秒后已被停止。请检查它能否结束。',
    endlessCalls: '此函数在 {{seconds}} 秒后仍被不断调用，已被停止。',
    endlessRecursion: '递归过深：此函数不断调用自身。',
    endlessTree: '递归过深：此组件不断渲染自身。',
    renderLoop: '渲染循环：每次渲染都会更新状态，从而引发下一次渲染。',
    notAComponent: '有一个标签不是组件。请检查它的名称和导入语句。',
    objectAsChild: '无法渲染对象。请改为渲染它的某个属性。',
    misplacedHook: '请在组件顶层调用 Hook，并保证每次渲染的调用顺序相同。',
    uncaught: '未捕获的错误',
    dismiss: '关闭',
  },
  feedback: { addComment: '添加意见', editComment: '修改意见' },
  print: {
    preparing: '正在加载要打印的示例…',
    unloaded: '此示例尚未加载。如需包含它，请按 Ctrl+P 或 ⌘P 重新打印。',
  },
  mcp: {
    title: '连接 AI 助手',
    close: '关闭',
    about: '让你的编程助手搜索和阅读 {{title}} 文档。请将以下内容添加到它的 MCP 服务器中：',
    note: '需要 Node 20.19 或更高版本。该命令会从本站下载一个小型服务器程序，并在你的电脑上运行。',
  },
};
