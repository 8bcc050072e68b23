// Stops on a Node that the build's tools do not run on. It keeps to syntax that a very old one can parse.
const [major, minor] = process.versions.node.split(".").map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
if (!isSupported) {
  console.error(
    `This is Node.js ${process.versions.node}, and building Ringside needs 22.12 or later, or a 20 from 20.19: see nodejs.org.`,
  );
  process.exit(2);
}
