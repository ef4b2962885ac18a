import type { Marker } from '../syntax/marker.js';
import type { PageComponent } from './component-node.js';

/** Reads `{{"api": "Button"}}`, once its JSON is parsed. */
export function toApiTable(
  { api: name, ...others }: Record<string, unknown>,
  { position }: Marker,
): PageComponent {
  return {
    type: 'pageComponent',
    name: 'ApiTable',
    props: { name, ...others },
    children: [],
    position,
  };
}
