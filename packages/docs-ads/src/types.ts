/** A network's script, which draws its own markup. The defaults fit Carbon Ads. */
export interface ScriptSource {
  type: 'script';
  /** The script's URL, with its query. */
  src: string;
  /**
   * The id that the script expects on its own element.
   * @default '_carbonads_js'
   */
  id?: string;
  /**
   * Matches the outer element of an ad that the script has drawn.
   * @default '[id^="carbonads"]'
   */
  selector?: string;
  /**
   * The path, from `window`, of the function that asks for a new ad after a navigation.
   * @default '_carbonads.refresh'
   */
  refresh?: string;
  /** Attributes of the element that holds the script and its ad, such as `data-ea-publisher`. */
  attributes?: Record<string, string>;
  /** An ad that links to this page is the network's placeholder, and gives way to a house ad. */
  backersUrl?: string;
  /**
   * The first word of event labels.
   * @default 'script'
   */
  name?: string;
}

/** A JSON feed of the form `{ "ads": [record, …] }`, as BuySellAds serves. */
export interface FeedSource {
  type: 'feed';
  url: string;
  /** A credit shown under the ad, such as "via BuySellAds". */
  poweredby?: string;
  /**
   * The first word of event labels.
   * @default 'feed'
   */
  name?: string;
}

/** House ads alone, with no request to any network. */
export interface HouseSource {
  type: 'house';
}

/** Where ads come from. */
export type AdSource = ScriptSource | FeedSource | HouseSource;

/** One of the site's own ads. */
export interface HouseAd {
  name: string;
  link: string;
  /** Shown at 130 by 100. */
  img?: string;
  /** Inline HTML, rendered as written: it has to come from the site's owner. */
  description: string;
}

/** A feed's or a house ad, ready to draw. */
export interface AdDisplay {
  link: string;
  img?: string;
  name: string;
  /** HTML. A feed's text arrives here escaped. */
  description: string;
  poweredby?: string;
  /** The label of this ad's events. */
  label: string;
}

/** `image` has a picture beside the text; `inline` is text alone. */
export type AdLayout = 'image' | 'inline';

/** Something to count. Sampling is already done: forward every event that you receive. */
export interface AdEvent {
  action: 'display' | 'click' | 'crash';
  /** Source, placement and layout, such as `house-body-top-image`. */
  label: string;
  /** The share of such events that is reported; 1 when all are. */
  sampleRate: number;
}
