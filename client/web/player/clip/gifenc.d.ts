// The part of gifenc that is used. It comes with no types.
declare module "gifenc" {
  type Palette = number[][];
  type FrameOptions = {
    palette?: Palette;
    delay: number;
    dispose: number;
    transparent: boolean;
    transparentIndex: number;
  };
  export function quantize(rgba: Uint8ClampedArray, colors: number, options: { useSqrt: boolean }): Palette;
  export function nearestColorIndex(palette: Palette, pixel: number[]): number;
  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
