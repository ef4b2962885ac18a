/** The slot's timings, in milliseconds, and its shares, from 0 to 1. */
export interface AdOptions {
  /**
   * The time between looks for a script's ad.
   * @default 500
   */
  pollInterval?: number;
  /**
   * How many times to look. An ad that comes later is not shown.
   * @default 30
   */
  maxTries?: number;
  /**
   * After more than this many looks without an ad, ads count as blocked.
   * @default 6
   */
  blockedAfterTries?: number;
  /**
   * The chance that a blocked ad gives the appeal, and not a house ad.
   * @default 0.2
   */
  appealShare?: number;
  /**
   * How many times to ask a feed that answers with no ad.
   * @default 10
   */
  maxFeedRequests?: number;
  /**
   * The share of visits that get the inline layout.
   * @default 0.2
   */
  inlineShare?: number;
  /**
   * How long an ad is on the page before it counts as displayed.
   * @default 2500
   */
  displayDelay?: number;
  /**
   * The share of displays that is reported.
   * @default 0.1
   */
  displaySampleRate?: number;
  /**
   * The middle of event labels.
   * @default 'body-top'
   */
  placement?: string;
}

export function withDefaults({
  pollInterval = 500,
  maxTries = 30,
  blockedAfterTries = 6,
  appealShare = 0.2,
  maxFeedRequests = 10,
  inlineShare = 0.2,
  displayDelay = 2500,
  displaySampleRate = 0.1,
  placement = 'body-top',
}: AdOptions = {}): Required<AdOptions> {
  return {
    pollInterval,
    maxTries,
    blockedAfterTries,
    appealShare,
    maxFeedRequests,
    inlineShare,
    displayDelay,
    displaySampleRate,
    placement,
  };
}
