/**
 * The sockets that running a cell needs: a ZeroMQ DEALER and a SUB, in ZMTP 3.0 with no security
 * mechanism (https://rfc.zeromq.org/spec/23/). It is ours because npm's zeromq does not load in Deno.
 */
import { Buffer } from "node:buffer";

/** The flags of a frame. */
const MORE = 1;
const LONG = 2;
const COMMAND = 4;

const GREETING_BYTES = 64;
const GREETING = Buffer.from(
  "\xff\0\0\0\0\0\0\0\0\x7f\x03\0NULL".padEnd(GREETING_BYTES, "\0"),
  "latin1",
);
const READY = "\x05READY\x0bSocket-Type\0\0\0";
const SUBSCRIBE_TO_ALL = "\x01";

export class KernelSocket {
  readonly #connection: Deno.Conn;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;

  private constructor(connection: Deno.Conn) {
    this.#connection = connection;
    this.#writer = connection.writable.getWriter();
  }

  static async over(connection: Deno.Conn, type: "DEALER" | "SUB"): Promise<KernelSocket> {
    const socket = new KernelSocket(connection);
    await socket.#writer.write(GREETING);
    await socket.#take(GREETING_BYTES);
    await socket.#writer.write(frame(READY + String.fromCharCode(type.length) + type, COMMAND));
    await socket.#nextFrame();
    if (type === "SUB") await socket.send([SUBSCRIBE_TO_ALL]);
    return socket;
  }

  send(parts: readonly string[]): Promise<void> {
    const frames = parts.map((part, i) => frame(part, i < parts.length - 1 ? MORE : 0));
    return this.#writer.write(Buffer.concat(frames));
  }

  /** @throws {Deno.errors.UnexpectedEof} If the other end has gone. */
  async receive(): Promise<string[]> {
    const parts: string[] = [];
    for (;;) {
      const { flags, text } = await this.#nextFrame();
      parts.push(text);
      if (!(flags & MORE)) return parts;
    }
  }

  async #nextFrame(): Promise<{ flags: number; text: string }> {
    const flags = (await this.#take(1)).readUInt8();
    const size = flags & LONG
      ? Number((await this.#take(8)).readBigUInt64BE())
      : (await this.#take(1)).readUInt8();
    return { flags, text: (await this.#take(size)).toString() };
  }

  async #take(count: number): Promise<Buffer> {
    const bytes = Buffer.alloc(count);
    for (let filled = 0; filled < count;) {
      const read = await this.#connection.read(bytes.subarray(filled));
      if (read === null) throw new Deno.errors.UnexpectedEof();
      filled += read;
    }
    return bytes;
  }
}

/** The long form holds a body of any size. */
function frame(text: string, flags: number): Buffer {
  const body = Buffer.from(text);
  const size = Buffer.alloc(8);
  size.writeBigUInt64BE(BigInt(body.length));
  return Buffer.concat([Buffer.of(flags | LONG), size, body]);
}
