// Asks the compiler what the SDK exports, and answers in plain data, with zod's types worked out.
import { resolve } from "node:path";
import { API, SymbolFlags, TypeFlags } from "typescript/sync";

/** For a parameter that the source takes apart, where its type's name would not do. */
const PARAMETER_NAMES = {
  Outlook: "view",
  Arena: "setup",
  Size: "size",
  PathOptions: "options",
  ConnectOptions: "options",
};

/** The figures in STATS, which has no schema, that need not be whole numbers. */
const FRACTIONS = ["damage", "sight", "moveDelay"];

/**
 * `{ declarations, namespaces: [{ name, doc, declarations }] }`. A declaration is a `type`, a `class` or a `value`.
 * Those that an export mentions are there too, with `isExported` false.
 */
export function readSdk() {
  const api = new API({ cwd: resolve() });
  try {
    const [project] = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
    const { checker } = project;
    const exportsOf = (path) => checker.getExportsOfModule(checker.getSymbolOfSourceFile(resolve(path)));
    const all = exportsOf("client/sdk/index.ts");
    const games = all.filter((symbol) => originOf(checker, symbol).flags & SymbolFlags.ValueModule);
    const top = new Scope(checker, { exports: all.filter((symbol) => !games.includes(symbol)) });
    const namespaces = games.map((game) => {
      const { name } = game;
      const exports = checker.getExportsOfModule(originOf(checker, game));
      const scope = new Scope(checker, { exports, named: exportsOf(`shared/games/${name}/schemas.ts`), outer: top });
      const [, doc] = /\/\*\* (.*) \*\//.exec(game.declarations[0].resolve().parent.getFullText()) ?? [];
      return { name, doc, declarations: scope.declarations };
    });
    return { declarations: top.declarations, namespaces };
  } finally {
    api.close();
  }
}

const originOf = (checker, symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const pathOf = (symbol) => symbol?.declarations[0]?.path ?? "";
const sourceOf = (symbol) => symbol.declarations[0]?.resolve().getText() ?? "";
const isStandard = (symbol) => /[\\/]lib\.[\w.]+\.d\.ts$|@types.node/.test(pathOf(symbol));
const isOurs = (symbol) => symbol && !isStandard(symbol) && !pathOf(symbol).includes("node_modules/zod");

/** The module, or one game's namespace in it. */
class Scope {
  declarations = [];
  #checker;
  #outer;
  /** By a type's id. */
  #names = new Map();
  #declared = new Set();

  /** `named` are further types that keep their names if an export mentions them. */
  constructor(checker, { exports, named = [], outer }) {
    this.#checker = checker;
    this.#outer = outer;
    for (const symbol of [...named, ...exports]) {
      const origin = originOf(checker, symbol);
      if (!(origin.flags & SymbolFlags.Type)) continue;
      const type = checker.getDeclaredTypeOfSymbol(origin);
      this.#names.set(type.id, { name: symbol.name, origin, type });
    }
    for (const { name } of exports) this.#declared.add(name);
    for (const symbol of exports) {
      const isTypeOnly = symbol.declarations[0].resolve().parent?.parent?.isTypeOnly;
      this.#declare(symbol.name, originOf(checker, symbol), { isExported: true, isTypeOnly });
    }
  }

  #declare(name, symbol, { isExported = false, isTypeOnly = true } = {}) {
    const checker = this.#checker;
    const declaration = { name, isExported, doc: symbol.getDocumentationComment(checker) };
    this.#declared.add(name);
    this.declarations.push(declaration);
    if (!(symbol.flags & SymbolFlags.Type)) {
      const type = checker.getTypeOfSymbol(symbol);
      if (type.getCallSignatures().length > 0) declaration.doc ||= type.getSymbol().getDocumentationComment(checker);
      return Object.assign(declaration, { kind: "value", type: this.#read(type) });
    }
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const nodes = symbol.declarations[0].resolve().typeParameters ?? [];
    declaration.generics = nodes.map((node) => this.#generic(checker.getTypeAtLocation(node)));
    declaration.type = this.#expand(type);
    if (isTypeOnly || !(symbol.flags & SymbolFlags.Class)) return Object.assign(declaration, { kind: "type" });
    const [create] = checker.getTypeOfSymbol(symbol).getConstructSignatures();
    return Object.assign(declaration, { kind: "class", parameters: this.#signature(create).parameters });
  }

  /** By its name where it has one. */
  #read(type) {
    const checker = this.#checker;
    if (type.isTypeParameter()) return { kind: "name", name: type.getSymbol().name, args: [] };
    const alias = type.getAliasSymbol();
    if (alias?.name === "ActContext") return this.#name("Context", type.getAliasTypeArguments());
    if (this.#names.has(type.id) && !type.isTypeReference()) return this.#refer(type.id, []);
    if (type.isTypeReference() && !checker.isArrayLikeType(type)) {
      const target = type.getTarget();
      const args = checker.getTypeArguments(type).slice(0, target.getTypeParameters().length);
      if (isStandard(type.getSymbol())) return this.#name(type.getSymbol().name, args);
      return this.#refer(target.id, args) ?? this.#expand(type);
    }
    if (alias && isStandard(alias)) return this.#name(alias.name, type.getAliasTypeArguments());
    if (isOurs(alias) && type.getAliasTypeArguments().length === 0 && !this.#outer?.#names.has(type.id)) {
      if (!this.#declared.has(alias.name)) this.#names.set(type.id, { name: alias.name, origin: alias, type });
    }
    return this.#refer(type.id, []) ?? this.#refer(this.#twinOf(type)?.id, []) ?? this.#expand(type);
  }

  /** A schema's nameless `{ x, y }` reads better as a `Cell`. */
  #twinOf(type) {
    const keysOf = (one) => (one.isObjectType() ? String(one.getProperties().map(({ name }) => name)) : "");
    const fits = (from, to) => this.#checker.isTypeAssignableTo(from, to);
    const isTwin = (other) => keysOf(other) === keysOf(type) && fits(type, other) && fits(other, type);
    return keysOf(type) ? [...this.#names.values()].map((named) => named.type).find(isTwin) : undefined;
  }

  #refer(id, args) {
    const own = this.#names.get(id);
    if (own && !this.#declared.has(own.name)) this.#declare(own.name, own.origin);
    if (own) return this.#name(own.name, args);
    const outer = this.#outer?.#names.get(id);
    // A game's own Bot hides the module's.
    return outer && !this.#declared.has(outer.name) ? this.#name(outer.name, args) : undefined;
  }

  #name(name, args) {
    return { kind: "name", name, args: args.map((arg) => this.#read(arg)) };
  }

  /** By what it is made of. */
  #expand(type) {
    const checker = this.#checker;
    if (type.isLiteralType()) return { kind: "literal", value: type.value };
    if (type.isIntrinsicType() || type.flags & TypeFlags.Boolean) return this.#name(checker.typeToString(type), []);
    if (type.isUnionType()) return this.#union(type.getTypes(), type);
    if (checker.isArrayLikeType(type)) {
      const items = checker.getTypeArguments(type).map((item) => this.#read(item));
      if (type.isTupleType()) return { kind: "tuple", items, isReadonly: type.getTarget().readonly };
      return { kind: "list", item: items[0], isReadonly: type.getSymbol().name === "ReadonlyArray" };
    }
    const [call] = type.getCallSignatures();
    if (call) return this.#signature(call);
    const [index] = type.getIndexInfos();
    const isPattern = index?.keyType.flags & TypeFlags.TemplateLiteral;
    if (index && !isPattern) return this.#name("Record", [index.keyType, index.valueType]);
    const members = type.getProperties().filter((member) => this.#isPublic(member));
    const pattern = isPattern ? [this.#patternMethod(type, index)] : [];
    return { kind: "object", members: [...members.map((member) => this.#member(member)), ...pattern] };
  }

  /** `Context.model` is a pattern only for programs of the first release, which had none of these declarations. */
  #patternMethod(owner, { valueType }) {
    const [, doc, name] = /\/\*\* (.*) \*\/\s+readonly \[(\w+):/.exec(sourceOf(owner.getSymbol()));
    return { name, doc, type: this.#read(valueType), isMethod: true };
  }

  /** The compiler has flattened `Direction | "HERE"`, so named unions are looked for in it, the largest first. */
  #union(types, whole) {
    let rest = types;
    const options = [];
    const unions = [...this.#names.values()].map(({ type }) => type).filter((type) => type.isUnionType());
    const isFlag = (type) => type.flags & TypeFlags.BooleanLiteral;
    if (rest.filter(isFlag).length === 2) unions.push(this.#checker.getBooleanType());
    for (const union of unions.sort((a, b) => b.getTypes().length - a.getTypes().length)) {
      const parts = union.getTypes();
      if (union === whole || !parts.every((part) => rest.includes(part))) continue;
      options.push(this.#read(union));
      rest = rest.filter((type) => !parts.includes(type));
    }
    const isAbsence = (type) => (type.flags & (TypeFlags.Null | TypeFlags.Undefined) ? 1 : 0);
    options.push(...rest.toSorted((a, b) => isAbsence(a) - isAbsence(b)).map((type) => this.#read(type)));
    return options.length === 1 ? options[0] : { kind: "union", options };
  }

  /** The type of what may be left out, less the `undefined` that this adds. */
  #given(symbol, isOptional) {
    const type = this.#checker.getTypeOfSymbol(symbol);
    if (!isOptional || !type.isUnionType()) return this.#read(type);
    return this.#union(type.getTypes().filter(({ flags }) => !(flags & TypeFlags.Undefined)));
  }

  #isPublic(member) {
    const isInternal = member.getJsDocTags(this.#checker).some(({ name }) => name === "internal");
    return !isInternal && !/^((readonly|static|get|async) )*(#|protected |private )/.test(sourceOf(member));
  }

  #member(symbol) {
    const isOptional = Boolean(symbol.flags & SymbolFlags.Optional);
    return {
      name: symbol.name,
      doc: symbol.getDocumentationComment(this.#checker),
      type: this.#given(symbol, isOptional),
      isOptional,
      isMethod: Boolean(symbol.flags & SymbolFlags.Method),
      isReadonly: this.#checker.isReadonlySymbol(symbol),
      // Python tells whole numbers from others, as the schemas do.
      isFraction:
        /^\w+: z\.number\(\)/.test(sourceOf(symbol)) ||
        (pathOf(symbol).endsWith("robots.ts") && FRACTIONS.includes(symbol.name)),
    };
  }

  #signature(signature) {
    const parameters = signature.getParameters().map((symbol) => {
      const node = symbol.declarations[0].resolve();
      const isOptional = this.#checker.isOptionalParameter(node) && !node.dotDotDotToken;
      const type = this.#given(symbol, isOptional);
      const name = symbol.name.startsWith("__") ? (PARAMETER_NAMES[type.name] ?? type.name.toLowerCase()) : symbol.name;
      return { name, type, isOptional, isRest: Boolean(node.dotDotDotToken) };
    });
    const generics = signature.getTypeParameters().map((parameter) => this.#generic(parameter));
    return {
      kind: "function",
      generics,
      parameters,
      returns: this.#read(this.#checker.getReturnTypeOfSignature(signature)),
    };
  }

  #generic(parameter) {
    const [bound, fallback] = [parameter.getConstraint(), parameter.getDefault()].map((one) => one && this.#read(one));
    return { name: parameter.getSymbol().name, bound, fallback };
  }
}
