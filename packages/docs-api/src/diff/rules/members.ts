import type { Flow } from '../../change-model.js';
import type { Shape, ShapeMember } from '../../shape-model.js';
import {
  BREAKING,
  SAFE,
  UNKNOWN,
  type Fact,
  type Reason,
  type Relate,
  type Step,
} from '../pair.js';
import { printShape } from '../print-shape.js';
import { isPrimitive } from './scalars.js';

const mayBeAbsent = ({ optional, rest }: ShapeMember): boolean => Boolean(optional ?? rest);

function allowsUndefined(shape: Shape): boolean {
  if (shape.kind === 'external') return shape.is !== undefined && allowsUndefined(shape.is);
  if (shape.kind === 'union') return shape.of.some(allowsUndefined);
  return isPrimitive(shape, 'undefined', 'any', 'unknown');
}

/** For a property, a parameter or an item of a tuple. One side may lack it. */
export function compareMember(
  before: ShapeMember | undefined,
  after: ShapeMember | undefined,
  { flow, step }: { flow: Flow; step: Step },
  relate: Relate,
): Reason[] {
  const fact = (aspect: Fact['aspect'], breaks: boolean, more?: Partial<Fact>): Fact => ({
    aspect,
    step,
    flow,
    verdict: breaks ? BREAKING : SAFE,
    ...more,
  });
  if (before?.hidden) return [];
  // Passing it is an error now, and so is reading it.
  if (!after) return before ? [fact('removed', true, { before: printShape(before.type) })] : [];
  if (!before) {
    const required = (flow === 'input' && !mayBeAbsent(after)) || Boolean(after.abstract);
    if (after.hidden && !required) return [];
    return [fact('added', required, { required, after: printShape(after.type) })];
  }

  const [wasOptional, isOptional] = [mayBeAbsent(before), mayBeAbsent(after)];
  const reasons: Reason[] = [
    { step, pair: relate(before.type, after.type, flow, wasOptional || isOptional) },
  ];
  if (wasOptional && !isOptional) reasons.push(fact('required', flow === 'input'));
  if (!before.abstract && after.abstract) reasons.push(fact('required', true));
  if (isOptional && !wasOptional) {
    reasons.push(fact('optional', flow === 'output' && !allowsUndefined(before.type)));
  }
  if (after.readonly && !before.readonly && flow === 'output') {
    // Only a user who assigns to it is hurt, and few values are meant for that.
    reasons.push(fact('readonly', false, { verdict: UNKNOWN }));
  }
  if (after.deprecated && !before.deprecated) reasons.push(fact('deprecated', false));
  if (
    flow === 'input' &&
    wasOptional &&
    isOptional &&
    !after.hidden &&
    hasNewDefault(before, after)
  ) {
    // It compiles. Whether it hurts depends on who relied on the old one.
    reasons.push(
      fact('default', false, { verdict: UNKNOWN, before: before.default, after: after.default }),
    );
  }
  return reasons;
}

/** A flag that is left out is off, whether or not that is written down. */
function hasNewDefault(before: ShapeMember, after: ShapeMember): boolean {
  // A tag that comes or goes only documents what was so before.
  const isOneSided = before.default === undefined || after.default === undefined;
  if (isOneSided && !before.isCoded && !after.isCoded) return false;
  const [old, current] = [before, after].map(({ default: value = 'false' }) =>
    value.replace(/[\s'"`;]|,(?=\s*[)\]}])/g, ''),
  );
  // One that is all prose is not recorded.
  return old !== current && old !== '…' && current !== '…';
}
