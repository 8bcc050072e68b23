/** From now on, whatever is printed goes to stderr. Gives the one way to write to stdout. */
export function takeStdout(): typeof process.stdout.write {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return write;
}
