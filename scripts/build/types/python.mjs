// Writes a game's data types and constants for Python, as the body of the class that is the game's namespace.

const PLAIN = { string: "str", boolean: "bool", null: "None" };

const capital = (word) => word[0].toUpperCase() + word.slice(1);
export const indent = (text) => text.replace(/^(?=.)/gm, "    ");
export const docstring = (doc) =>
  `"""${doc.replaceAll("`null`", "`None`").replace(/`\{ (\w+):(.*?) \}`/g, '`{"$1":$2}`')}"""`;
const documented = (line, doc) => (doc ? `${line}\n${docstring(doc)}` : line);

export function literalOf(value) {
  if (Array.isArray(value)) return `(${value.map(literalOf).join(", ")})`;
  if (value === null || typeof value === "boolean") return capital(String(value ?? "none"));
  if (typeof value !== "object") return value === Infinity ? 'float("inf")' : JSON.stringify(value);
  const entries = Object.entries(value).map(([key, one]) => `"${key}": ${literalOf(one)}`);
  return typeof Object.values(value)[0] === "object"
    ? `{\n${indent(entries.join(",\n"))},\n}`
    : `{${entries.join(", ")}}`;
}

/** `names` are the types and constants to write, with the types that they mention. `values` has the constants. */
export function membersOf({ name: game, declarations }, names, values) {
  const written = new Map();
  const declarationOf = (name) => declarations.find((one) => one.name === name);

  function need(name, type = declarationOf(name).type, doc = declarationOf(name)?.doc) {
    if (!written.has(name)) {
      written.set(name, "");
      written.set(name, type.kind === "object" ? dictOf(name, type, doc) : aliasOf(name, type, doc));
    }
    return `${game}.${name}`;
  }

  /** Evaluated at once, when the game's class does not exist yet, so its names are in quotes. */
  function aliasOf(name, type, doc) {
    return documented(`${name} = ${hintOf(type, name).replace(/\w+\.\w+/g, '"$&"')}`, doc);
  }

  /** Before Python 3.11, keys that may be left out need a class of their own. */
  function dictOf(name, { members }, doc) {
    const keyOf = ({ name: key, type, doc, isFraction }) =>
      documented(`${key}: ${hintOf(type, `${capital(key).replace(/s$/, "")}Entry`, isFraction)}`, doc);
    const classOf = (head, keys, doc) =>
      `class ${head}:\n${indent([...(doc ? [docstring(doc), ""] : []), ...keys.map(keyOf)].join("\n"))}`;
    const [optional, required] = [true, false].map((flag) => members.filter(({ isOptional }) => isOptional === flag));
    if (optional.length === 0) return classOf(`${name}(TypedDict)`, required, doc);
    return `${classOf(`_${name}(TypedDict)`, required)}\n\n${classOf(`${name}(_${name}, total=False)`, optional, doc)}`;
  }

  /** `owner` names a nameless object in it. */
  function hintOf(type, owner, isFraction = false) {
    const of = (inner) => hintOf(inner, owner, isFraction);
    switch (type.kind) {
      case "name":
        if (type.name === "number") return isFraction ? "float" : "int";
        // Where JSON has any text for a key, it is an id, which Python gives as the number that it is.
        if (type.name === "Record")
          return `Dict[${type.args[0].name === "string" ? "int" : of(type.args[0])}, ${of(type.args[1])}]`;
        return PLAIN[type.name] ?? need(type.name);
      case "literal":
        return `Literal[${literalOf(type.value)}]`;
      case "union": {
        const literals = type.options.filter(({ kind }) => kind === "literal").map(({ value }) => literalOf(value));
        const options = type.options.filter(({ kind }) => kind !== "literal").map(of);
        if (literals.length > 0) options.push(`Literal[${literals.join(", ")}]`);
        if (options.length === 2 && options.includes("None"))
          return `Optional[${options.find((one) => one !== "None")}]`;
        return options.length === 1 ? options[0] : `Union[${options.join(", ")}]`;
      }
      // Sequences are what a bot writes. A List would refuse a tuple, or a list of only some of the options.
      case "list":
        return `${type.item.kind === "union" ? "Sequence" : "List"}[${of(type.item)}]`;
      case "tuple":
        return `Sequence[${of(type.items[0])}]`;
      case "object": {
        const [first] = type.members;
        const tag = first.type.kind === "literal" ? first.type.value : first.name === "do" ? "plain" : first.name;
        return need(owner.endsWith("Entry") ? owner : capital(tag) + owner, type);
      }
    }
  }

  function constantOf({ name, type, doc }) {
    // A list of a type's every option, such as DIRECTIONS, has that type's name.
    const isItsType = ({ type: { options } }) =>
      options?.length === values[name].length && options.every(({ value }) => values[name].includes(value));
    const hint =
      { literal: () => "int", tuple: () => `Tuple[${need(declarations.find(isItsType).name)}, ...]` }[type.kind]?.() ??
      hintOf(type);
    return documented(`${name}: ${hint} = ${literalOf(values[name])}`, doc);
  }

  const constants = names
    .map(declarationOf)
    .filter(({ kind }) => kind === "value")
    .map(constantOf);
  for (const name of names) if (declarationOf(name).kind === "type") need(name);
  const context = documented(`Context = _Context["${game}.Setup"]`, "What `act` gets beside the view.");
  return [...written.values(), context, ...constants].join("\n\n");
}
