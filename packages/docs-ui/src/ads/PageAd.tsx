'use client';
import { AdSlot } from '@vitrine/docs-ads';
import type { SiteModel } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { useAnalytics } from '../analytics/analytics-context.js';

interface PageAdProps {
  ads: NonNullable<SiteModel['ads']>;
  page: string;
}

export function PageAd({ ads, page }: PageAdProps): React.JSX.Element {
  const t = useTranslate();
  const loadAnalytics = useAnalytics();
  return (
    <AdSlot
      {...ads}
      className="vt-js"
      page={page}
      adLabel={t('ad.label')}
      appeal={t('ad.appeal')}
      onEvent={(event) => void loadAnalytics().then((loaded) => loaded?.analytics.trackAd(event))}
    />
  );
}
