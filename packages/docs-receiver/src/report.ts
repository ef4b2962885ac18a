export { formatReport } from './summary/format-report.js';
export { readReport, type Report } from './summary/read-report.js';
