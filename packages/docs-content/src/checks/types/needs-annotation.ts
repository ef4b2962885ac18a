import ts from 'typescript';

const UNUSED = [6133, 6192, 6198];
const MISSING_PROPS = [2739, 2740, 2741];
const isImplicitAny = (code: number) => code >= 7005 && code <= 7053;

function findNode(parent: ts.Node, start: number): ts.Node {
  const child = parent.forEachChild((each) =>
    each.pos <= start && start < each.end ? each : undefined,
  );
  return child ? findNode(child, start) : parent;
}

/** Whether an error in an MDX page is one that only a type annotation could mend, which MDX has none of. */
export function needsAnnotation(
  { code, file, start = 0 }: ts.Diagnostic,
  program: ts.Program,
): boolean {
  // A page's constants are used in its text, which is not in the module.
  if (isImplicitAny(code) || UNUSED.includes(code)) return true;
  if (!file || !MISSING_PROPS.includes(code)) return false;
  // To TypeScript, each prop that a JavaScript component reads is required.
  const type = program.getTypeChecker().getTypeAtLocation(findNode(file, start));
  const home = type.getCallSignatures()[0]?.declaration?.getSourceFile();
  return /\.[cm]?jsx?$/.test(home?.fileName ?? '');
}
