// Runs before a page, and is not compiled, so it keeps to the JavaScript that any browser can read.
// Each check is for a feature of the pages that came with the oldest version that has all of them: `color-mix` with
// Chrome 111, `:has` with Firefox 121, and `lh` with Safari 16.4, as did lookbehind and `OffscreenCanvas`.
if (
  !window.CSS ||
  !CSS.supports("color", "color-mix(in srgb, red, blue)") ||
  !CSS.supports("selector(:has(a))") ||
  !CSS.supports("height", "1lh")
) {
  // Otherwise the page's own scripts would draw over the sentence.
  if (window.stop) window.stop();
  document.documentElement.appendChild(document.createElement("body")).textContent =
    "This browser is too old for Ringside, which needs at least Chrome or Edge 111, Firefox 121, or Safari 16.4 (iOS 16.4 on an iPhone or iPad).";
}
