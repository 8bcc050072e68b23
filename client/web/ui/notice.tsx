import type { ComponentChildren } from "preact";

/** Something that went wrong. With nothing to say, it shows nothing. */
export const Notice = ({ children }: { children: ComponentChildren }) =>
  children ? (
    <p class="notice" role="alert">
      {children}
    </p>
  ) : null;
