/** A site's ads, in one language. The shapes are those of the ad slot's props. */
export interface SiteAds {
  source?:
    | {
        type: 'script';
        src: string;
        id?: string;
        selector?: string;
        refresh?: string;
        attributes?: Record<string, string>;
        backersUrl?: string;
        name?: string;
      }
    | { type: 'feed'; url: string; poweredby?: string; name?: string };
  houseAds: { name: string; link: string; img?: string; description: string }[];
  options?: Record<string, number | string | undefined>;
}

/** How a site pays for itself, and hears from its readers. */
export interface Audience {
  ads?: SiteAds;
  analytics?: {
    ga4?: { measurementId: string; scriptUrl?: string; needsConsent?: boolean };
    beacon?: { endpoint: string; needsConsent?: boolean };
    webVitalsSampleRate?: number;
  };
  feedback?: { endpoint: string };
}
