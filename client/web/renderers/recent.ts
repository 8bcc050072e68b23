/** Keeps what was made for the latest keys, at most twice `limit` of them. What is still in use is never dropped. */
export class Recent<Key, Value> {
  readonly #limit: number;
  #new = new Map<Key, Value>();
  #old = new Map<Key, Value>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  get(key: Key, make: () => Value): Value {
    const known = this.#new.get(key);
    if (known !== undefined) return known;
    const value = this.#old.get(key) ?? make();
    if (this.#new.size >= this.#limit) [this.#old, this.#new] = [this.#new, new Map()];
    this.#new.set(key, value);
    return value;
  }
}
