import { InputError } from "../../../../shared/errors.ts";
import { NAME_LIMIT } from "../../../../shared/names.ts";
import { formatNumber } from "../format.ts";

type Props = {
  label: string;
  accept?: string;
  multiple?: boolean;
  webkitdirectory?: boolean;
  onFiles(files: File[]): void;
};

export const FileButton = ({ label, onFiles, ...input }: Props) => (
  <label class="button file-button">
    {label}
    <input
      type="file"
      {...input}
      onChange={({ currentTarget }) => {
        onFiles([...currentTarget.files!]);
        // Or choosing the same file again, once it is mended, would do nothing.
        currentTarget.value = "";
      }}
    />
  </label>
);

export async function readBytes(file: File, limitBytes: number): Promise<Uint8Array> {
  if (file.size > limitBytes) {
    throw new InputError(`${file.name} is larger than the limit of ${formatNumber(limitBytes)} bytes.`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

export async function readText(file: File, limitBytes: number): Promise<string> {
  const bytes = await readBytes(file, limitBytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file.name} is not UTF-8 text; save it again as UTF-8.`);
  }
}

/** A file's name without its ending, as the name of a map or a bot. */
export const nameOfFile = (file: File) => [...file.name.replace(/(?<=.)\.\w+$/, "")].slice(0, NAME_LIMIT).join("");
