/** The document in which a demo's phone view runs, in each language. */
export const FRAME_PATH = '/vitrine-frame/';
