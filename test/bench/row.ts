/** One line of the benchmark's table. Each file in `rows/` exports by default a function that measures some. */
export type Row = {
  work: string;
  measured: string;
  /** What it is held against, measured in the same run. */
  baseline?: string;
  target?: string;
  /** Whether the target is met. */
  holds?: boolean;
};
