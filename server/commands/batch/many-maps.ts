import { Command, Option } from "commander";

/**
 * Lets several maps follow one `--map`, as a shell's `maps/*.txt` gives them. A variadic flag would also take the
 * command's own arguments, which may come after it, so only the words that the command can spare are maps.
 */
export function withManyMaps(command: Command): Command {
  const parse = command.parseOptions.bind(command);
  command.parseOptions = (words) => {
    let spare = countArguments(command) - command.registeredArguments.length;
    let followsMap = false;
    return parse(
      words.flatMap((word, at) => {
        const isMap = followsMap && !word.startsWith("-") && spare-- > 0;
        followsMap = isMap || words[at - 1] === "--map" || word.startsWith("--map=");
        return isMap ? ["--map", word] : word;
      }),
    );
  };
  return command;
}

function countArguments({ options, parent }: Command): number {
  // What is wrong with the line is for the real command to say.
  const probe = new Command().exitOverride().configureOutput({ outputError() {} });
  for (const { flags } of options) probe.addOption(new Option(flags));
  try {
    const { operands, unknown } = probe.parseOptions(parent!.args.slice(1));
    return unknown.length > 0 ? 0 : operands.length;
  } catch {
    return 0;
  }
}
