import { tidyFiles } from "../../../../shared/code/bot-code.ts";
import { type FilesJson, filesToJson } from "../../../../shared/code/wire.ts";
import type { GameView } from "../../../../shared/event/views.ts";
import { useAction } from "../../app/use-action.ts";
import { chosenOf, readPicked } from "../../code-editor/files/picked.ts";
import { FileButton, nameOfFile } from "../../ui/forms/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Chips } from "../planning/chips.tsx";

export type Benchmark = string | { name: string; files: FilesJson };

type Props = { game: GameView; chosen: Benchmark[]; onChange(chosen: Benchmark[]): void };

async function readBenchmark(file: File): Promise<Benchmark> {
  return { name: nameOfFile(file), files: filesToJson(tidyFiles(await readPicked(chosenOf([file])))) };
}

export function BenchmarkPicker({ game, chosen, onChange }: Props) {
  const { error, run } = useAction();
  const names = chosen.map((benchmark) => (typeof benchmark === "string" ? benchmark : benchmark.name));
  const upload = async (files: File[]) => onChange([...chosen, ...(await Promise.all(files.map(readBenchmark)))]);
  return (
    <div class="field wide">
      <span>Benchmarks</span>
      <Chips label="Chosen benchmarks" names={names} onRemove={(at) => onChange(chosen.toSpliced(at, 1))} />
      <div class="chips">
        {game.bots.map((name) => (
          <button key={name} type="button" disabled={chosen.includes(name)} onClick={() => onChange([...chosen, name])}>
            {name}
          </button>
        ))}
        <FileButton label="A bot of your own…" multiple onFiles={(files) => run(() => upload(files))} />
      </div>
      <small>Every hand-in plays each of these. Your own is one file or a zip, and no entrant sees it.</small>
      <Notice>{error}</Notice>
    </div>
  );
}
