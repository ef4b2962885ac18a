import lzString from 'lz-string';
import type { Project } from './project.js';

/** Has to run within the click, or a popup blocker stops the new tab. */
function postInNewTab(action: string, fields: Record<string, string>) {
  const form = document.createElement('form');
  Object.assign(form, { action, method: 'post', target: '_blank', rel: 'noopener', hidden: true });
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
  }
  document.body.append(form);
  form.submit();
  form.remove();
}

export function openInStackBlitz({ title, description, entry, files }: Project): void {
  // A bracket in a path would end the field's name.
  const fieldOf = (path: string) => `project[files][${path.replace(/[[\]]/g, encodeURIComponent)}]`;
  postInNewTab(`https://stackblitz.com/run?file=${encodeURIComponent(entry)}`, {
    'project[title]': title,
    'project[description]': description,
    'project[template]': 'node',
    ...Object.fromEntries(Object.entries(files).map(([path, content]) => [fieldOf(path), content])),
  });
}

export function openInCodeSandbox({ entry, files }: Project): void {
  const contents = Object.entries(files).map(([path, content]) => [path, { content }]);
  const parameters = lzString
    .compressToBase64(JSON.stringify({ files: Object.fromEntries(contents) }))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replace(/=+$/, '');
  // Vite needs Node, which a sandbox has only in the server environment.
  postInNewTab('https://codesandbox.io/api/v1/sandboxes/define?environment=server', {
    parameters,
    query: `file=/${encodeURI(entry)}`,
  });
}
