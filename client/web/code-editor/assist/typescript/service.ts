import ts from "typescript-6";
import { type Choice, type Service, type Subject, signatureOf } from "../service.ts";
import { Project } from "./project.ts";

/** CodeMirror's icons, where it has another word for one. */
const KINDS: Record<string, string> = {
  const: "constant",
  let: "variable",
  var: "variable",
  parameter: "variable",
  alias: "namespace",
  module: "namespace",
  getter: "property",
  string: "text",
  script: "text",
};

const textOf = (parts: ts.SymbolDisplayPart[] | undefined) => ts.displayPartsToString(parts);
/** Without the module that a type comes from, and the `undefined` that a question mark implies. */
const brief = (code: string) => code.replace(/import\("[^"]*"\)\.|(\?: [\w.]+) \| undefined/g, "$1");

/** The innermost node that holds the character after `at`. */
const nodeAt = (node: ts.Node, at: number): ts.Node =>
  node.forEachChild((child) => (child.getStart() <= at && at < child.end ? nodeAt(child, at) : undefined)) ?? node;

/** TypeScript's own language service, for TypeScript and JavaScript. */
export function openTypeScript(subject: Subject): Service {
  const project = new Project(subject);
  const { service } = project;
  // It reads its library now, and not at the first key.
  service.getProgram()!.getTypeChecker();

  return {
    complete(place) {
      const [file, at] = project.open(place);
      const found = service.getCompletionsAtPosition(file, at, { includeSymbol: true });
      // In JavaScript, it adds every word of the file as a warning.
      const entries = found?.entries.filter(({ kind }) => kind !== "warning");
      if (!found || !entries?.length) return undefined;
      const program = service.getProgram()!;
      const source = program.getSourceFile(file)!;
      const line = source.text.slice(Math.max(0, at - 200), at);
      const word = /[\p{L}\p{N}_$#]*$/u.exec(line)![0];
      const token = nodeAt(source, at - 1);
      const isString = ts.isStringLiteralLike(token) && (at < token.end || token.isUnterminated);
      const isMember = found.isMemberCompletion && /\.\s*$/.test(line.slice(0, line.length - word.length));
      const { start } = entries[0]!.replacementSpan ?? { start: at - word.length };
      const ranks = [...new Set(entries.map(({ sortText }) => sortText))].sort();
      return {
        of: isString ? "strings" : isMember ? "members" : "names",
        from: place.at - (isString ? at - start : word.length),
        choices: entries.map((entry) => ({
          ...choiceOf(entry, program.getTypeChecker()),
          rank: ranks.indexOf(entry.sortText),
        })),
      };
    },

    explain(place) {
      const [file, at] = project.open(place);
      const found = service.getQuickInfoAtPosition(file, at);
      if (!found?.displayParts?.length) return undefined;
      const from = place.at - (at - found.textSpan.start);
      const code = brief(textOf(found.displayParts)).replace(/^\(\w[\w ]*\) |\nimport \w+$/g, "");
      const doc = textOf(found.documentation) || docOfType(service, file, at);
      return code === "any" ? undefined : { code, doc, from, to: from + found.textSpan.length };
    },

    signature(place) {
      const found = service.getSignatureHelpItems(...project.open(place), undefined);
      const item = found?.items[found.selectedItemIndex];
      if (!found || !item) return undefined;
      const parameters = item.parameters.map(({ displayParts }) => brief(textOf(displayParts)));
      const index = item.isVariadic ? Math.min(found.argumentIndex, parameters.length - 1) : found.argumentIndex;
      const [head, tail] = [item.prefixDisplayParts, item.suffixDisplayParts].map((parts) => brief(textOf(parts)));
      return signatureOf(head!, parameters, tail!, index, textOf(item.documentation));
    },
  };
}

function choiceOf({ name, kind, symbol }: ts.CompletionEntry, checker: ts.TypeChecker): Choice {
  const choice = { label: name, kind: KINDS[kind] ?? kind.replace("local ", "") };
  if (!symbol) return choice;
  const meant = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const doc = textOf(meant.getDocumentationComment(checker));
  if (!(meant.flags & ts.SymbolFlags.Value) || meant.flags & (ts.SymbolFlags.Module | ts.SymbolFlags.Class))
    return doc ? { ...choice, explanation: { code: name, doc } } : choice;
  const type = checker.getTypeOfSymbol(meant);
  const [call] = type.getCallSignatures();
  const shown = brief(call ? checker.signatureToString(call) : checker.typeToString(type));
  return { ...choice, type: shown, explanation: { code: call ? name + shown : `${name}: ${shown}`, doc } };
}

/** A variable such as `view` has no sentence of its own, but its type has. */
function docOfType(service: ts.LanguageService, file: string, at: number): string {
  const program = service.getProgram()!;
  const checker = program.getTypeChecker();
  const { aliasSymbol, symbol } = checker
    .getTypeAtLocation(nodeAt(program.getSourceFile(file)!, at))
    .getNonNullableType();
  return textOf((aliasSymbol ?? symbol)?.getDocumentationComment(checker));
}
