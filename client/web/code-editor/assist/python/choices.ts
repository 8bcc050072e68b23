import type { Choice, Choices } from "../service.ts";
import { tidy } from "./annotations.ts";
import { calleeOf } from "./calls.ts";
import { explanationOf } from "./describe.ts";
import { candidatesFor, expectedAt } from "./expected.ts";
import { dictReadBy } from "./expressions.ts";
import type { Modules } from "./modules.ts";
import type { Resolver } from "./resolver.ts";
import { child, isDefinition, type Node, rootOf, sibling } from "./tree.ts";
import { type Entry, only } from "./types.ts";
import { FILLER } from "./unfinished.ts";

/** What may stand in the place of a string, an attribute or a name. */
export function choicesAt(resolver: Resolver, node: Node, modules: Modules): Choices | undefined {
  if (node.name === "String")
    return { of: "strings", from: node.from + node.text.search(/["']/) + 1, choices: stringsAt(resolver, node) };
  if (node.name === "PropertyName") return { of: "members", from: node.from, choices: membersAt(resolver, node) };
  if (node.name !== "VariableName") return undefined;
  if (node.parent!.name === "ImportStatement") return importsAt(resolver, node, modules);
  return namesAt(resolver, node);
}

function choicesOf(resolver: Resolver, entries: Entry[], kind?: string): Choice[] {
  const first = new Map(entries.toReversed().map((entry) => [entry.name, entry]));
  const named = [...first.values()].filter(({ name }) => !name.includes(FILLER));
  return named.map((entry) => {
    const { code, doc, type, kind: own } = explanationOf(resolver, entry);
    // A game's many types would hide its helpers.
    const rank = own === "type" || (own === "class" && !type) ? 1 : 0;
    return {
      label: entry.name,
      kind: own === "variable" ? (kind ?? own) : own,
      type,
      rank,
      explanation: { code, doc },
    };
  });
}

/** The keys of the dict that the node is a key of, in a subscript, in `get`, before `in` or in a display. */
export function keysAt(resolver: Resolver, node: Node): Entry[] {
  const parent = node.parent!;
  const isFirst = parent.children[1] === node;
  const isKey = /^(Dictionary|Set)Expression$/.test(parent.name) && sibling(node, -1)!.name !== ":";
  const isSought = parent.name === "BinaryExpression" && child(parent, "in") && parent.children[0] === node;
  const records = isKey
    ? candidatesFor(resolver, parent, node)
    : isSought
      ? resolver.resolve(parent.children.at(-1))
      : isFirst
        ? dictReadBy(resolver, parent)
        : [];
  return only("record", records).flatMap(({ fields }) => fields);
}

function stringsAt(resolver: Resolver, node: Node): Choice[] {
  const texts = new Set(only("literal", expectedAt(resolver, node)).map(({ text }) => text));
  const words = [...texts].filter((text) => !text.includes(FILLER)).map((label) => ({ label, kind: "text" }));
  return [...choicesOf(resolver, keysAt(resolver, node), "property"), ...words];
}

const isName = ({ name }: Entry) => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name);

/** What another file keeps to itself or has only imported is left out, as are the helper's own settings. */
function isOpenTo(resolver: Resolver, node: Node, entry: Entry): boolean {
  const declared = entry.binding!.node;
  if (!isName(entry) || entry.name.startsWith("__")) return false;
  if (rootOf(declared) === rootOf(node)) return true;
  const isSetting = /^[A-Z_]+$/.test(entry.name) && !entry.doc && !resolver.ownFiles.includes(rootOf(declared));
  return !entry.name.startsWith("_") && declared.parent!.name !== "ImportStatement" && !isSetting;
}

function membersAt(resolver: Resolver, node: Node): Choice[] {
  const members = resolver.members(resolver.resolve(node.parent!.children[0]));
  return choicesOf(
    resolver,
    members.filter((entry) => isOpenTo(resolver, node, entry)),
    "property",
  );
}

function importsAt(resolver: Resolver, node: Node, modules: Modules): Choices | undefined {
  const { from, parent: statement } = node;
  if (/^(as|\.)$/.test(sibling(node, -1)!.name)) return undefined;
  const isMember = child(statement, "from") && from > (child(statement, "import")?.from ?? Infinity);
  if (!isMember) return { of: "names", from, choices: modules.names().map((label) => ({ label, kind: "namespace" })) };
  const members = resolver.members(resolver.sourceOf(statement!)).filter((entry) => isOpenTo(resolver, node, entry));
  return { of: "members", from, choices: choicesOf(resolver, members) };
}

/** The parameters that an argument could name, as in `key=`. */
function keywordsAt(resolver: Resolver, node: Node): Choice[] {
  const isFirst = node.parent!.name === "ArgList" && /^[(,]$/.test(sibling(node, -1)!.name);
  const callee = isFirst ? calleeOf(resolver, resolver.resolve(sibling(node.parent!, -1))) : undefined;
  const optional = callee?.parameters.filter(({ fallback }) => fallback) ?? [];
  return optional.map(({ name, annotation }) => ({
    label: `${name.text}=`,
    kind: "property",
    type: tidy(annotation?.text ?? ""),
    rank: 2,
  }));
}

function namesAt(resolver: Resolver, node: Node): Choices | undefined {
  const parent = node.parent!;
  const isNew =
    isDefinition(parent) ||
    /^(for|as)$/.test(sibling(node, -1)?.name ?? "") ||
    (parent.name === "ParamList" && sibling(node, -1)?.name !== "AssignOp");
  if (isNew) return undefined;
  const quoted = stringsAt(resolver, node).map((choice) => ({ ...choice, label: `"${choice.label}"` }));
  if (parent.name === "Subscript" && node.text === FILLER && quoted.length > 0)
    return { of: "strings", from: node.from, choices: quoted };
  const seen = new Set<string>();
  const names = resolver.scopesOf(node).flatMap((entries, depth) => {
    const fresh = entries.filter((entry) => isOpenTo(resolver, node, entry) && !seen.has(entry.name));
    for (const { name } of fresh) seen.add(name);
    return choicesOf(resolver, fresh).map((choice) => ({ ...choice, rank: depth + 1 }));
  });
  return { of: "names", from: node.from, choices: [...quoted, ...keywordsAt(resolver, node), ...names] };
}
