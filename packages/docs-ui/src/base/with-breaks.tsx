import * as React from 'react';

/** A title in which a long name, such as an export's, can wrap between its words. */
export function withBreaks(title: string): React.ReactNode {
  if (!/\S{20}/.test(title)) return title;
  return title.split(/(?=[A-Z][a-z])/).map((word, index) => [index > 0 && <wbr key={0} />, word]);
}
