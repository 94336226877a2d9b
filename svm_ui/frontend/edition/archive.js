// @ts-check
// Reads what hosts/browser/archives.py writes: a line of JSON with each file's size,
// and then the files. Unlike a zip it compresses as a whole, and needs no Python to unpack.

/** @param {{ mkdirTree(path: string): void, writeFile(path: string, content: Uint8Array, options: object): void }} system @param {string} folder @param {ArrayBuffer} archive */
export function unpackInto(system, folder, archive) {
  const bytes = new Uint8Array(archive);
  let start = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const files = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const made = new Set();
  for (const [name, size] of files) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) system.mkdirTree(parent);
    made.add(parent);
    system.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}
