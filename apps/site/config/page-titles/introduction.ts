import type { TitleTable } from './title-table.js';

export const introductionTitles: TitleTable = {
  '/x/introduction-group': ['Introduction', '简介'],
  '/x/introduction': ['Overview', '概览'],
  '/x/introduction/installation': ['Installation', '安装'],
  '/x/introduction/licensing': ['Licensing', '许可'],
  '/x/introduction/support': ['Support', '支持'],
  '/x/introduction/mcp': ['AI support via MCP', '通过 MCP 获取 AI 支持'],
  '/x/introduction/priority-support': ['Priority support', '优先支持'],
  '/x/introduction/telemetry': ['Telemetry', '遥测'],
  '/x/introduction/roadmap': ['Roadmap', '路线图'],
};
