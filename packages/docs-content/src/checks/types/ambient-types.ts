const IMAGES = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'avif', 'svg', 'ico', 'bmp'];

/**
 * What a bundler gives a demo beyond its packages. It comes last in the program, so that the site's
 * own declarations win. An image is `any`: a URL under one bundler, and an object under another.
 */
export const AMBIENT_TYPES: string = `
declare module '*.module.css' {
  const classes: { readonly [name: string]: string };
  export default classes;
}
declare module '*.css' {}
${IMAGES.map((extension) => `declare module '*.${extension}';`).join('\n')}

declare namespace NodeJS {
  interface ProcessEnv {
    [name: string]: string | undefined;
  }
  interface Process {
    env: ProcessEnv;
  }
}
declare var process: NodeJS.Process;
`;
