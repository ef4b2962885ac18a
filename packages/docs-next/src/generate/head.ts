import type { CompiledSite } from '@vitrine/docs-content';
import type { SiteModel } from '@vitrine/docs-core';
import { getPrePaintScript } from '@vitrine/docs-settings/pre-paint';
import { getCssVariables } from '@vitrine/docs-theme/tokens';
import { hideClosedAnnouncement } from './announcement.js';
import { getModeScript } from './mode-script.js';
import { RECEIVER_SCRIPT } from './receiver-script.js';
import { toScriptLiteral } from './script-literal.js';
import type { ShellFiles } from './shell-files.js';

/** What every page has in its `<head>`. */
export interface Head {
  css: string;
  fontScript: string;
  /** By language, as a language decides the default direction. */
  prePaintScripts: Record<string, string>;
  modeScript: string;
  highlightUrl: string;
  highlightScript: string;
  receiverScript: string;
}

/** A page that took longer than this to arrive will not get its fonts in time for the first paint. */
const FAST_ARRIVAL_MS = 400;

const addLink = (properties: string) =>
  `document.head.append(Object.assign(document.createElement("link"),{${properties}}))`;

/** Chromium holds the first paint for preloaded fonts, which is worth it only on a fast connection. */
function getFontScript(urls: string[]): string {
  return (
    `if(performance.now()<${FAST_ARRIVAL_MS})for(const href of[${urls.map(toScriptLiteral).join()}])` +
    addLink('rel:"preload",as:"font",type:"font/woff2",crossOrigin:"",href')
  );
}

export function getHead(site: SiteModel, shell: ShellFiles, own: CompiledSite['head']): Head {
  const { choices, css } = hideClosedAnnouncement(site);
  return {
    css: getCssVariables(site.theme) + shell.css + css + own.css,
    fontScript: getFontScript([...own.fonts, ...shell.fontUrls]),
    prePaintScripts: Object.fromEntries(
      site.languages.map(({ code, direction }) => [
        code,
        getPrePaintScript({ defaults: { direction }, choices }),
      ]),
    ),
    modeScript: getModeScript(site.modeAttributes),
    receiverScript: RECEIVER_SCRIPT,
    highlightUrl: shell.highlightUrl,
    // A stylesheet that a script adds does not block the first paint.
    highlightScript: addLink(`rel:"stylesheet",href:${toScriptLiteral(shell.highlightUrl)}`),
  };
}
