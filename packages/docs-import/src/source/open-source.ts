import type { Source } from './model.js';
import { createReader } from './reader.js';
import type { Report } from './notes.js';
import { openProject } from './project.js';
import { createResolver } from './resolver.js';
import { openWorkspace } from './workspace.js';

export function openSource(folder: string, report: Report): Source {
  const project = openProject(folder, report);
  const workspace = openWorkspace(project);
  const resolver = createResolver(project, workspace);
  return { ...project, workspace, resolver, reader: createReader(project, resolver) };
}
