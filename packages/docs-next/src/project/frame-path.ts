/** The document in which a demo's phone view runs. All languages share the first one's. */
export const FRAME_PATH = '/vitrine-frame/';
