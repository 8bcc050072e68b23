// Writes the SDK's types as one declaration file that needs no other.

const HEAD = `// The types of "ringside", for your editor and for tsc. Ringside does not read this file, and you need not change it.
/// <reference lib="es2023" />
`;

/** Each of these gives way to, or merges with, the full declaration from the DOM's library or from @types/node. */
const TAIL = `
interface AbortSignal {}

interface ImportMeta {
  url: string;
}

declare module "node:*";
`;

export function declarationsOf({ declarations, namespaces }) {
  const games = namespaces.map(({ name, doc, declarations }) => {
    return `${comment(doc)}export namespace ${name} ${block(bodyOf(declarations))}`;
  });
  return `${HEAD}\ndeclare module "ringside" ${block(bodyOf(declarations, games))}\n${TAIL}`;
}

/** Without the empty export, what is not marked would be exported too. */
const bodyOf = (declarations, more = []) => [...declarations.map(declare), ...more, "export {};"].join("\n\n");

const block = (text) => `{\n${text.replace(/^(?=.)/gm, "  ")}\n}`;

function comment(doc) {
  if (!doc) return "";
  return doc.includes("\n") ? `/**\n${doc.replace(/^/gm, " * ")}\n */\n` : `/** ${doc} */\n`;
}

function declare(declaration) {
  return `${comment(declaration.doc)}${declaration.isExported ? "export " : ""}${statementOf(declaration)}`;
}

function statementOf({ kind, name, generics, type, parameters }) {
  if (kind === "value")
    return type.kind === "function" ? `function ${name}${call(type)};` : `const ${name}: ${print(type)};`;
  const head = name + genericsOf(generics);
  if (kind === "class")
    return `class ${head} ${block(`constructor(${parametersOf(parameters)});\n${membersOf(type)}`)}`;
  // Not an interface, which unlike the SDK's own types would not pass for a Record.
  if (type.kind === "object") return `type ${head} = ${block(membersOf(type))};`;
  const isLong = type.kind === "union" && print(type).length > 90;
  return `type ${head} =${isLong ? type.options.map((one) => `\n  | ${operand(one)}`).join("") : ` ${print(type)}`};`;
}

const membersOf = ({ members }) => members.map((member) => `${comment(member.doc)}${memberOf(member)};`).join("\n");

function memberOf({ name, type, isOptional, isMethod, isReadonly }) {
  const key = name + (isOptional ? "?" : "");
  return isMethod ? key + call(type) : `${isReadonly ? "readonly " : ""}${key}: ${print(type)}`;
}

const call = ({ generics, parameters, returns }, arrow = ":") =>
  `${genericsOf(generics)}(${parametersOf(parameters)})${arrow} ${print(returns)}`;

const parametersOf = (parameters) =>
  parameters
    .map(
      ({ name, type, isOptional, isRest }) => `${isRest ? "..." : ""}${name}${isOptional ? "?" : ""}: ${print(type)}`,
    )
    .join(", ");

function genericsOf(generics) {
  const one = ({ name, bound, fallback }) =>
    name + (bound ? ` extends ${print(bound)}` : "") + (fallback ? ` = ${print(fallback)}` : "");
  return generics.length > 0 ? `<${generics.map(one).join(", ")}>` : "";
}

const operand = (type) =>
  type.kind === "union" || type.kind === "function" || (type.kind === "list" && type.isReadonly)
    ? `(${print(type)})`
    : print(type);

function print(type) {
  const readonly = type.isReadonly ? "readonly " : "";
  switch (type.kind) {
    case "name":
      return type.name + (type.args.length > 0 ? `<${type.args.map(print).join(", ")}>` : "");
    case "literal":
      return JSON.stringify(type.value);
    case "union":
      return type.options.map(operand).join(" | ");
    case "list":
      return `${readonly}${operand(type.item)}[]`;
    case "tuple":
      return `${readonly}[${type.items.map(print).join(", ")}]`;
    case "function":
      return call(type, " =>");
    case "object":
      return type.members.some(({ doc }) => doc)
        ? block(membersOf(type))
        : `{ ${type.members.map(memberOf).join("; ")} }`;
  }
}
