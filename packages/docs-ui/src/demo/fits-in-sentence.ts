const ENDS_PARAGRAPH =
  /<(address|article|aside|blockquote|center|dd|details|dialog|div|dl|dt|fieldset|figcaption|figure|footer|form|h[1-6r]|header|hgroup|li|main|menu|nav|ol|p|pre|search|section|summary|table|ul)[\s/>]/;

/** Whether some HTML can be parsed inside a `<p>`. */
export function fitsInSentence(html: string): boolean {
  return !ENDS_PARAGRAPH.test(html);
}
