/**
 * An empty object for keys such as robots' ids. V8 lays out an object with keys up to a few thousand as an array, which
 * takes 16 KB for each action in a journal. One that has held a far key, here 2 ** 30, stays a hash table.
 */
export function sparseRecord<Value>(): Record<string, Value> {
  const record: Record<string, Value | null> = { 1073741824: null };
  delete record[1073741824];
  return record as Record<string, Value>;
}
