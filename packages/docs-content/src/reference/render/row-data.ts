import type { ApiRow } from '@vitrine/docs-core';
import type { Row } from '../reference.js';
import type { Writer } from './writer.js';

/** A row as search, the twin and other readers of a site's model get it. */
export function toApiRow(row: Row, id: string, writer: Writer): ApiRow {
  const { name, required, requiredWhen, onlyWhen, className, plan, since } = row;
  const { description, deprecated, definitions, typeByMode } = row;
  return {
    id,
    name,
    type: writer.parts(row.type),
    ...(definitions && {
      definitions: definitions.map((each) => ({ ...each, type: writer.parts(each.type) })),
    }),
    ...(typeByMode && {
      typeByMode: typeByMode.map((each) => ({ ...each, type: writer.parts(each.type) })),
    }),
    ...(row.default && { default: writer.markdown(row.default) }),
    ...(row.value && { value: writer.markdown(row.value) }),
    ...(required && { required }),
    ...(requiredWhen && { requiredWhen }),
    ...(onlyWhen && { onlyWhen }),
    ...(deprecated && { deprecated: writer.markdown(deprecated) }),
    ...(description && { description: writer.markdown(description), text: description.text }),
    ...(className && { className }),
    ...(plan && { plan }),
    ...(since && { since }),
  };
}
