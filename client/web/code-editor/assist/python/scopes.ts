import { child, descendants, isDefinition, type Node, nameOf, parametersOf, rootOf, sibling, split } from "./tree.ts";

const GROUP = /^(Tuple|Array|Parenthesized)Expression$/;

/** A comprehension, or the arguments of a call that are one. */
export const isComprehension = (node: Node) => node.name !== "ForStatement" && child(node, "for") !== undefined;

const isScope = (node: Node) => isDefinition(node) || node.name === "LambdaExpression" || isComprehension(node);

/** The scopes whose names a node sees, from the innermost out. A method's body does not see its class's. */
export function scopesAround(node: Node): Node[] {
  const scopes: Node[] = [];
  let isInFunction = false;
  for (let inner = node, outer = node.parent; outer; inner = outer, outer = outer.parent) {
    if (!isScope(outer) || (isDefinition(outer) && inner.name !== "Body")) continue;
    if (outer.name !== "ClassDefinition" || !isInFunction) scopes.push(outer);
    isInFunction ||= outer.name === "FunctionDefinition";
  }
  return [...scopes, rootOf(node)];
}

/** The nodes left of an `=`, between `for` and `in`, or before `:=`, and those that they get their value from. */
type Assignment = { targets: Node[]; values: Node[]; isLoop: boolean };

function assignmentsOf(node: Node): Assignment[] {
  const { name, children } = node;
  if (name === "AssignStatement" || name === "NamedExpression") {
    const sides = split(
      children.filter((one) => one.name !== "TypeDef"),
      "AssignOp",
    );
    const values = sides.length > 1 ? sides.pop()! : [];
    return sides.map((targets) => ({ targets, values, isLoop: false }));
  }
  return children.flatMap((one, index) => {
    const end = one.name === "for" ? children.findIndex(({ name }, at) => at > index && name === "in") : -1;
    return end < 0
      ? []
      : { targets: children.slice(index + 1, end), values: children.slice(end + 1, end + 2), isLoop: true };
  });
}

/** Each name or attribute among the targets, with the indices by which it is unpacked from the value. */
function unpack(targets: Node[], indices: number[] = []): { target: Node; indices: number[] }[] {
  const parts = split(targets.filter(({ name }) => !/^[()[\]]$/.test(name)));
  const isSeveral = targets.some(({ name }) => name === ",");
  return parts.flatMap((part, index) => {
    const [target, within] = [part.at(-1)!, isSeveral ? [...indices, index] : indices];
    return GROUP.test(target.name) ? unpack(target.children, within) : { target, indices: within };
  });
}

/** Where a name gets a value: a definition, a parameter, an import, or the target of an `assignment`. */
export type Binding = { name: string; node: Node; assignment?: Assignment & { statement: Node; indices: number[] } };

function assignedIn(statement: Node): Binding[] {
  return assignmentsOf(statement).flatMap((one) =>
    unpack(one.targets).map(({ target, indices }) => ({
      name: target.text,
      node: target,
      assignment: { ...one, statement, indices },
    })),
  );
}

function importedIn(statement: Node): Binding[] {
  const named = statement.children.slice(statement.children.findIndex(({ name }) => name === "import") + 1);
  return split(named.filter(({ name }) => name !== "(" && name !== ")")).map((part) => {
    const node = part.at(-2)?.name === "as" ? part.at(-1)! : part[0]!;
    return { name: node.text, node };
  });
}

const known = new WeakMap<Node, Binding[]>();

/** In the order of the text. An attribute that is assigned to is there under its whole name, such as `self.round`. */
export function bindingsOf(scope: Node): Binding[] {
  if (!known.has(scope)) {
    const parameters = parametersOf(scope).map(({ name }) => ({ name: name.text, node: name }));
    const own = descendants(scope, isScope).flatMap((node): Binding[] => {
      if (isDefinition(node)) return [{ name: nameOf(node), node }];
      if (node.name === "ImportStatement") return importedIn(node);
      if (node.name === "VariableName" && sibling(node, -1)?.name === "as" && node.parent!.name !== "ImportStatement")
        return [{ name: node.text, node }];
      return isScope(node) ? [] : assignedIn(node);
    });
    known.set(scope, [...parameters, ...assignedIn(scope), ...own]);
  }
  return known.get(scope)!;
}

/** What a class's body defines, and what its methods assign to `self`. One with an annotation comes first. */
export function attributesOf(definition: Node): Binding[] {
  const own = bindingsOf(definition);
  const assigned = own
    .flatMap(({ node }) => (node.name === "FunctionDefinition" ? bindingsOf(node) : []))
    .flatMap((binding) => (/^self\.\w+$/.test(binding.name) ? { ...binding, name: binding.name.slice(5) } : []));
  const isAnnotated = ({ assignment }: Binding) => Number(!!child(assignment?.statement, "TypeDef"));
  return [...own, ...assigned.sort((a, b) => isAnnotated(b) - isAnnotated(a))];
}
