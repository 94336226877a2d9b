// @ts-check
// Fetches the site's large files, which are stored compressed so that any host sends few bytes.

const STALLED_MS = 20_000;

/** It fails if no byte comes for a while. @param {string} url @param {(count: number) => void} [onBytes] */
export async function download(url, onBytes) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), STALLED_MS);
  let timer = watch();
  const response = await fetch(url, { signal: stop.signal });
  if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}.`);
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
  const counter = new TransformStream(
    {
      transform(chunk, output) {
        clearTimeout(timer);
        timer = watch();
        onBytes?.(chunk.length);
        output.enqueue(chunk);
      },
      flush: () => clearTimeout(timer),
    },
    undefined,
    { highWaterMark: Infinity }, // so that a busy reader does not hold the network up
  );
  return response.body.pipeThrough(counter);
}

/** @param {string} url @param {string} type Some hosts name none. @param {(count: number) => void} [onBytes] */
export async function unpacked(url, type, onBytes) {
  return new Response((await download(url, onBytes)).pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}

/**
 * Runs a script from its compressed copy or, where a host forbids that, from its own address.
 * @template Result
 * @param {string} url @param {(src: string) => Promise<Result>} run @param {(count: number) => void} [onBytes]
 */
export async function runCompressed(url, run, onBytes) {
  let src = "";
  try {
    src = URL.createObjectURL(await (await unpacked(`${url}.bin`, "text/javascript;charset=utf-8", onBytes)).blob());
    return await run(src);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") throw error;
    return await run(url);
  } finally {
    URL.revokeObjectURL(src);
  }
}
