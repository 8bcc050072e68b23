import { useLayoutEffect, useRef } from "preact/hooks";

/** Below this share of its size, a name is easier to read on two lines. */
const SMALLEST_ON_ONE_LINE = 0.55;
/** Two lines of this size are as high as one. Words do not fill their lines, so they get some slack. */
const ON_TWO_LINES = 0.55;
const SLACK = 0.85;

/** One for all names, so that a bracket of hundreds is measured in one layout. */
const resizes = new ResizeObserver((entries) => {
  const names = entries.map(({ target }) => target as HTMLElement);
  const shares = names.map(({ clientWidth, scrollWidth }) =>
    scrollWidth > clientWidth ? (clientWidth - 1) / scrollWidth : 1,
  );
  for (const [index, name] of names.entries()) {
    const share = shares[index]!;
    const wraps = share < SMALLEST_ON_ONE_LINE;
    name.dataset.wraps = String(wraps);
    name.style.setProperty("--fit", String(wraps ? Math.min(ON_TWO_LINES, 2 * SLACK * share) : share));
  }
});

/** A name that has one line of room. It shrinks and then wraps to fit, and is never cut. */
export function FittedName({ name }: { name: string }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observed = element.current!;
    resizes.observe(observed);
    return () => resizes.unobserve(observed);
  }, [name]);
  return (
    <bdi class="fitted" data-name={name} ref={element}>
      <span>{name}</span>
    </bdi>
  );
}
