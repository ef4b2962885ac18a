/** A reader's answer, spelled as it is stored. */
export type ConsentAnswer = 'granted' | 'denied';

/** Where consent stands. */
export interface Consent {
  /** Whether any destination needs consent. If none does, show nothing about it. */
  required: boolean;
  /** `null` until the reader answers. Always `denied` when `refusedByBrowser`. */
  answer: ConsentAnswer | null;
  /** Whether Global Privacy Control or Do Not Track is on, which no answer overrides. */
  refusedByBrowser: boolean;
}

interface ConsentStore {
  get(): Consent;
  set(answer: ConsentAnswer | null): void;
  /** Follows other tabs until `signal` aborts. */
  watch(signal: AbortSignal, onChange: () => void): void;
}

const KEY = 'vitrine-consent';

function readStored(): ConsentAnswer | null {
  try {
    const value = localStorage.getItem(KEY);
    return value === 'granted' || value === 'denied' ? value : null;
  } catch {
    return null;
  }
}

function browserRefuses(): boolean {
  const { doNotTrack, globalPrivacyControl } = navigator as Navigator & {
    globalPrivacyControl?: boolean;
  };
  return globalPrivacyControl === true || doNotTrack === '1' || doNotTrack === 'yes';
}

export function createConsentStore(required: boolean): ConsentStore {
  let consent: Consent = { required, answer: null, refusedByBrowser: false };
  /** An answer that storage would not take, kept for the visit. */
  let unsaved: ConsentAnswer | null | undefined;

  return {
    // Reads storage each time: a tab that was frozen has missed what the others told it.
    get() {
      if (typeof window === 'undefined' || !required) return consent;
      const refusedByBrowser = browserRefuses();
      const chosen = unsaved === undefined ? readStored() : unsaved;
      const answer = refusedByBrowser ? 'denied' : chosen;
      if (answer !== consent.answer || refusedByBrowser !== consent.refusedByBrowser) {
        consent = { required, answer, refusedByBrowser };
      }
      return consent;
    },
    set(answer) {
      unsaved = answer;
      try {
        if (answer) localStorage.setItem(KEY, answer);
        else localStorage.removeItem(KEY);
        unsaved = undefined;
      } catch {
        // The answer lasts for the visit.
      }
    },
    watch(signal, onChange) {
      const handleStorage = ({ key }: StorageEvent) => {
        // A null key means that storage was cleared.
        if (key !== KEY && key !== null) return;
        if (key) unsaved = undefined;
        onChange();
      };
      window.addEventListener('storage', handleStorage, { signal });
    },
  };
}
