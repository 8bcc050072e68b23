import "ws";

// `ws` exports this, but its published types leave it out.
declare module "ws" {
  export const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
}
