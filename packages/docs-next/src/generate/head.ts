import type { CompiledSite } from '@vitrine/docs-content';
import type { SiteModel } from '@vitrine/docs-core';
import { getPrePaintScript } from '@vitrine/docs-settings/pre-paint';
import { getCssVariables } from '@vitrine/docs-theme/tokens';
import { toScriptLiteral } from '../output/escape.js';
import { getModeScript } from './mode-script.js';
import { RECEIVER_SCRIPT } from './receiver-script.js';
import type { ShellFiles } from './shell-files.js';

/** What every page has in its `<head>`. */
export interface Head {
  css: string;
  fonts: string[];
  /** By language, as a language decides the default direction. */
  prePaintScripts: Record<string, string>;
  modeScript: string;
  highlightUrl: string;
  highlightScript: string;
  receiverScript: string;
}

export function getHead(site: SiteModel, shell: ShellFiles, own: CompiledSite['head']): Head {
  return {
    css: getCssVariables(site.theme) + shell.css + own.css,
    fonts: [...own.fonts, ...shell.fontUrls],
    prePaintScripts: Object.fromEntries(
      site.languages.map(({ code, direction }) => [
        code,
        getPrePaintScript({ defaults: { direction } }),
      ]),
    ),
    modeScript: getModeScript(site.modeAttributes),
    receiverScript: RECEIVER_SCRIPT,
    highlightUrl: shell.highlightUrl,
    // A stylesheet that a script adds does not block the first paint.
    highlightScript:
      'document.head.append(Object.assign(document.createElement("link"),' +
      `{rel:"stylesheet",href:${toScriptLiteral(shell.highlightUrl)}}))`,
  };
}
