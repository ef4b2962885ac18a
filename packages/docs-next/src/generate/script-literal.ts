/** A JavaScript string that cannot end the `<script>` that it is in. */
export function toScriptLiteral(text: string): string {
  return JSON.stringify(text).replaceAll('<', '\\u003c');
}
