const polygon = (corners: number, radiusAt: (corner: number) => number, shiftY = 0) =>
  `M${Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radiusAt(corner);
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(shiftY - radius * Math.cos(angle)).toFixed(3)}`;
  }).join("L")}Z`;

const disc = (radius: number, sweep = 0) =>
  `M${-radius} 0A${radius} ${radius} 0 1 ${sweep} ${radius} 0A${radius} ${radius} 0 1 ${sweep} ${-radius} 0Z`;

/** Each path fills the square from -1 to 1. The first eight colours are largely the Okabe-Ito set. */
const LOOKS = [
  { shape: "circle", color: "#56B4E9", path: disc(0.95) },
  { shape: "triangle", color: "#E69F00", path: "M0 -1L1.05 .85H-1.05Z" },
  { shape: "square", color: "#F2F2F2", path: "M-.84 -.84H.84V.84H-.84Z" },
  { shape: "diamond", color: "#009E73", path: polygon(4, () => 1.08) },
  { shape: "star", color: "#F0E442", path: polygon(10, (corner) => (corner % 2 ? 0.56 : 1.14), 0.08) },
  { shape: "hexagon", color: "#5B63F5", path: polygon(6, () => 1.04) },
  { shape: "plus", color: "#D55E00", path: "M-.38 -1H.38V-.38H1V.38H.38V1H-.38V.38H-1V-.38H-.38Z" },
  { shape: "ring", color: "#CC79A7", path: disc(0.97) + disc(0.42, 1) },
  { shape: "wedge", color: "#7FE8D4", path: "M0 1L1.05 -.85H-1.05Z" },
  { shape: "cross", color: "#FF8A80", path: "M-.5 -1L0 -.5L.5 -1L1 -.5L.5 0L1 .5L.5 1L0 .5L-.5 1L-1 .5L-.5 0L-1 -.5Z" },
  { shape: "house", color: "#A6D854", path: "M0 -1.05L.9 -.15V.9H-.9V-.15Z" },
  { shape: "moon", color: "#C9B3FF", path: "M.85 -.62A1 1 0 1 0 .85 .62A.66 .66 0 1 1 .85 -.62Z" },
  { shape: "hourglass", color: "#C79A6B", path: "M-.9 -.92H.9L.26 0L.9 .92H-.9L-.26 0Z" },
  { shape: "heart", color: "#F0447C", path: "M0 1L-.84 .08A.55 .55 0 0 1 0 -.62A.55 .55 0 0 1 .84 .08Z" },
  { shape: "frame", color: "#2BA6B8", path: "M-.88 -.88H.88V.88H-.88ZM-.36 -.36V.36H.36V-.36Z" },
  { shape: "arrow", color: "#B457E8", path: "M1.05 0L-.9 .98L-.4 0L-.9 -.98Z" },
];

export const lookOf = (seat: number) => LOOKS[seat % LOOKS.length]!;

/** The mark of the seat that leads, in the same square. */
export const CROWN = { color: "#F2C14E", path: "M-1 -.6L-.5 -.05L0 -.85L.5 -.05L1 -.6L.8 .75H-.8Z" };
