import type { UserConfig } from '@vitrine/docs-cli';

/** What MUI sells. Each ad says whose offer it is, since this site is not MUI's. */
export const ads: UserConfig['ads'] = {
  house: [
    {
      name: { en: 'Templates from MUI', zh: 'MUI 的模板' },
      description: {
        en: 'Start from a finished dashboard. Sold by MUI; this independent guide only links there.',
        zh: '从现成的仪表盘起步。由 MUI 销售，本站为独立指南，仅提供链接。',
      },
      link: 'https://mui.com/store/',
      img: '/ads/templates.svg',
    },
    {
      name: { en: 'Themes from MUI', zh: 'MUI 的主题' },
      description: {
        en: 'One look for every component. Sold by MUI; this independent guide only links there.',
        zh: '让所有组件风格统一。由 MUI 销售，本站为独立指南，仅提供链接。',
      },
      link: 'https://mui.com/store/',
      img: '/ads/themes.svg',
    },
    {
      name: { en: 'Enterprise support', zh: '企业支持' },
      description: {
        en: 'Get help from the maintainers. Sold by MUI; this independent guide only links there.',
        zh: '获得维护团队的帮助。由 MUI 销售，本站为独立指南，仅提供链接。',
      },
      link: 'https://mui.com/pricing/',
      img: '/ads/support.svg',
    },
    {
      name: { en: 'MUI’s design kit', zh: 'MUI 的设计套件' },
      description: {
        en: 'Design with the parts you ship. Sold by MUI; this independent guide only links there.',
        zh: '用与代码一致的组件做设计。由 MUI 销售，本站为独立指南，仅提供链接。',
      },
      link: 'https://mui.com/design-kits/',
      img: '/ads/design-kit.svg',
    },
  ],
};
