/**
 * The one socket that running a cell needs: a ZeroMQ DEALER, in ZMTP 3.0 with no security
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
const READY = "\x05READY\x0bSocket-Type\0\0\0\x06DEALER";

export class ShellSocket {
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  #unread: Buffer = Buffer.alloc(0);

  private constructor({ readable, writable }: Deno.Conn) {
    this.#reader = readable.getReader();
    this.#writer = writable.getWriter();
  }

  static async over(connection: Deno.Conn): Promise<ShellSocket> {
    const socket = new ShellSocket(connection);
    await socket.#writer.write(GREETING);
    await socket.#take(GREETING_BYTES);
    await socket.#writer.write(frame(READY, COMMAND));
    await socket.#nextFrame();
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
    while (this.#unread.length < count) {
      const { value } = await this.#reader.read();
      if (!value) throw new Deno.errors.UnexpectedEof();
      this.#unread = Buffer.concat([this.#unread, value]);
    }
    const taken = this.#unread.subarray(0, count);
    this.#unread = this.#unread.subarray(count);
    return taken;
  }
}

function frame(text: string, flags: number): Buffer {
  const body = Buffer.from(text);
  const isLong = body.length > 255;
  const head = Buffer.alloc(isLong ? 9 : 2);
  head.writeUInt8(isLong ? flags | LONG : flags);
  if (isLong) head.writeBigUInt64BE(BigInt(body.length), 1);
  else head.writeUInt8(body.length, 1);
  return Buffer.concat([head, body]);
}
