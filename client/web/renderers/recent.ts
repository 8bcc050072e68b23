/** Keeps what was made for the latest keys, up to about twice `limit` in all. What is still in use is never dropped. */
export class Recent<Key, Value> {
  readonly #limit: number;
  readonly #costOf: (value: Value) => number;
  #new = new Map<Key, Value>();
  #old = new Map<Key, Value>();
  #spent = 0;

  constructor(limit: number, costOf: (value: Value) => number = () => 1) {
    this.#limit = limit;
    this.#costOf = costOf;
  }

  get(key: Key, make: () => Value): Value {
    const known = this.#new.get(key);
    if (known !== undefined) return known;
    const value = this.#old.get(key) ?? make();
    if (this.#spent >= this.#limit) [this.#old, this.#new, this.#spent] = [this.#new, new Map(), 0];
    this.#new.set(key, value);
    this.#spent += this.#costOf(value);
    return value;
  }
}
