import type { ElementContent, Properties } from 'hast';
import { serialize, type Space } from '../html/serialize.js';
import { mapUrls } from '../html/urls.js';
import type { ElementTemplate, Prose } from '../parsed-page.js';
import type { RenderContext, ResolvedImage } from './context.js';

export function renderProse(prose: Prose[], context: RenderContext, space: Space = 'html'): string {
  const toNode = (part: Prose): ElementContent => {
    if (typeof part === 'string') return { type: 'raw', value: part };
    if ('message' in part) return { type: 'text', value: context.t(part.message) };
    return {
      type: 'element',
      tagName: part.tag,
      properties: renderProperties(part, context),
      children: part.children.map(toNode),
    };
  };
  return serialize({ type: 'root', children: prose.map(toNode) }, space);
}

/** An element's properties with their translations and final URLs. */
export function renderProperties(element: ElementTemplate, context: RenderContext): Properties {
  const { tag, labels = {}, hasUrls } = element;
  const properties = { ...element.properties };
  for (const [name, key] of Object.entries(labels)) properties[name] = context.t(key);
  if (!hasUrls) return properties;

  const urls = mapUrls(tag, properties, (url, kind, name) => {
    if (kind === 'link') return context.resolveLink(url);
    const image = context.resolveImage(url);
    if (tag === 'img' && name === 'src') Object.assign(properties, sizeOf(image, properties));
    // An icon that asks for it is drawn as a mask, and so takes the colour of its text.
    if ('dataVtTint' in properties && image.usesTextColor) {
      properties.style = `mask-image:url(${JSON.stringify(image.src)})`;
    }
    return image.src;
  });
  if (/^(https?:)?\/\//i.test(urls.href ?? '')) {
    properties.rel = [...new Set([properties.rel ?? [], 'noopener'].flat().map(String))];
  }
  return { ...properties, ...urls };
}

/** The image's own size, or the side that keeps its shape when the author gave the other. */
function sizeOf({ width, height }: ResolvedImage, written: Properties): Properties {
  if (!width || !height) return {};
  if (written.width === undefined && written.height === undefined) return { width, height };
  if (written.height === undefined && typeof written.width === 'number') {
    return { height: Math.round((written.width * height) / width) };
  }
  if (written.width === undefined && typeof written.height === 'number') {
    return { width: Math.round((written.height * width) / height) };
  }
  return {};
}
