import { useLayoutEffect, useRef } from "preact/hooks";

/** A name that would be smaller than this share of its size takes two lines, which are then as high as one. */
const ON_TWO_LINES = 0.55;
/** Words do not fill their lines, so the size at which they take only two is found in steps. */
const STEP = 0.9;
const MOST_STEPS = 6;

type Fit = { name: HTMLElement; share: number };

/** One for all names, so that a bracket of hundreds is measured in a few layouts. */
const resizes = new ResizeObserver((entries) => {
  const fits = entries.map(({ target }): Fit => {
    const { clientWidth, scrollWidth } = target;
    return { name: target as HTMLElement, share: scrollWidth > clientWidth ? (clientWidth - 1) / scrollWidth : 1 };
  });
  for (const { name, share } of fits) name.dataset.wraps = String(share < ON_TWO_LINES);
  let left = fits.map(({ name, share }) => ({
    name,
    share: share < ON_TWO_LINES ? Math.min(ON_TWO_LINES, 2 * share) : share,
  }));
  for (let step = 0; step < MOST_STEPS && left.length > 0; step++) {
    for (const { name, share } of left) name.style.setProperty("--fit", String(share * STEP ** step));
    left = left.filter(isTooHigh);
  }
});

const isTooHigh = ({ name }: Fit) =>
  name.dataset.wraps === "true" && name.firstElementChild!.scrollHeight > 1.15 * name.clientHeight;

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
      <span>
        <Breakable name={name} />
      </span>
    </bdi>
  );
}

/** A name that may break where its words meet, as in Team_Firebrand or NightOwl, and not only at a space. */
export const Breakable = ({ name }: { name: string }) => (
  <>{wordsOf(name).flatMap((word, at) => (at === 0 ? [word] : [<wbr key={at} />, word]))}</>
);

export const wordsOf = (name: string) => name.split(/(?<=[ _.-])|(?<=\p{Ll})(?=\p{Lu})/u);
