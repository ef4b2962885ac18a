import { isSymbol } from './words.js';

const ENGLISH = `a able about also am an and any are as at based be been being but by can cannot could d did didn do
  does doesn doing don for from had has have he how i if in into is isn it its just ll m me my need not
  of on onto or our please possible re s she should so some still t than that the their them then there
  these they this those to too us using ve very via want was way we were what when where which while who why
  will with won would you your`;
const CHINESE = `的 了 吗 呢 吧 啊 是 在 和 与 或 及 把 被 给 对 从 个 我 我们 你 它 这 那 这个 那个 一个 请 请问
  如何 怎么 怎样 怎么样 怎么办 什么 为什么 是否 能否 可以 能 想 要 需要 实现`;
const STOP_WORDS = new Set(`${ENGLISH} ${CHINESE}`.split(/\s+/));

/** Whether a folded word says nothing of what a text is about. A lone sign is punctuation. */
export const isStopWord = (word: string): boolean =>
  STOP_WORDS.has(word) || (word.length === 1 && isSymbol(word));

const LIGHT_WORDS = new Set(
  `add after all allow always another around before between certain change custom different disable each
  enable every get give hide inside instead keep make one only other per prevent put remove return same
  set show specific use work`.split(/\s+/),
);

/** Whether a word could be in a question about anything, so that the nouns beside it decide. */
export const isLightWord = (word: string): boolean => LIGHT_WORDS.has(word);
