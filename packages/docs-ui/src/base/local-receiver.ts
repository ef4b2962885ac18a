/**
 * The address of the receiver that the page's own server has announced, if it did. It comes before
 * a configured endpoint, so that trying a site out adds nothing to the real data.
 */
export const getLocalReceiver = (): string | undefined => document.documentElement.dataset.receiver;
