import type { Project } from './project.js';
import { GENERATED_DIR_VARIABLE } from './site-data.js';

/** The environment of every Next process that we start. */
export function getNextEnvironment({ generatedDir, mode }: Project): NodeJS.ProcessEnv {
  return {
    ...process.env,
    NODE_ENV: mode === 'build' ? 'production' : 'development',
    NEXT_TELEMETRY_DISABLED: '1',
    [GENERATED_DIR_VARIABLE]: generatedDir,
  };
}
