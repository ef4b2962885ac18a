/**
 * A server render has no handlers, so its markup must do nothing by itself: `autofocus` would scroll
 * the page to it, and a form would reload the page with its fields in the address. Outside a dialog,
 * a form whose method is `dialog` submits nowhere.
 */
export function disarm(html: string): string {
  return html
    .replaceAll(' autofocus=""', '')
    .replace(
      /<form(?=[ >])([^>]*)>/g,
      (_, attributes: string) =>
        `<form method="dialog"${attributes.replace(/ method="[^"]*"/, '')}>`,
    );
}
