import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** `label` is what a screen reader calls the text. */
export function QrCode({ text, label = text }: { text: string; label?: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${label}`}>
      <path d={path} />
    </svg>
  );
}
