import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const newBox = () => Object.assign(document.createElement("div"), { className: "kept-form" });

/** A tab's form. Once touched, and until it is sent, it waits outside the document while another tab is shown. */
export function KeptForm({ isShown, children }: { isShown: boolean; children: ComponentChildren }) {
  const [box] = useState(newBox);
  const [isTouched, setTouched] = useState(false);
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.append(box), [isShown]);
  useLayoutEffect(() => {
    for (const type of ["input", "click", "submit"]) box.addEventListener(type, () => setTouched(type !== "submit"));
  }, []);
  return (
    <>
      {isShown && <div ref={place} class="kept-form" />}
      {(isShown || isTouched) && createPortal(children, box)}
    </>
  );
}
