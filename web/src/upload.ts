/** Turns what was dropped or chosen into the one file that a submission takes. */

export type Upload = File | FileSystemDirectoryEntry;

const MOST_FILES = 20_000;

/** Must be called within the event: the browser empties a transfer when that ends. */
export function dropped(transfer: DataTransfer): Upload {
  const [item, ...others] = [...transfer.items].filter((each) => each.kind === "file");
  if (others.length) throw new Error("Drop one archive or one folder, or a folder that holds them all.");
  const entry = item?.webkitGetAsEntry();
  const upload = entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : item?.getAsFile();
  if (!upload) throw new Error("That was neither a file nor a folder.");
  return upload;
}

/** Reads it now, since a browser reports a file that it can't read as a server that it can't reach. */
export async function packed(upload: Upload, limit: number): Promise<File> {
  let room = limit;
  async function read(path: string, open: () => Promise<File>): Promise<Uint8Array<ArrayBuffer>> {
    const file = await open().catch(() => unreadable(path));
    // A browser that is cut off in mid-upload shows no reason, so the limit is checked here too.
    if ((room -= file.size) < 0)
      throw new Error(`${upload.name} is larger than this server's limit of ${limit >> 20} MiB.`);
    return new Uint8Array(await file.arrayBuffer().catch(() => unreadable(path)));
  }

  if (upload instanceof File) return new File([await read(upload.name, async () => upload)], upload.name);
  const files = new Map<string, Uint8Array>();
  for await (const entry of filesBelow(upload)) {
    if (files.size >= MOST_FILES) throw new Error(`${upload.name} has too many files to send as a folder.`);
    const path = entry.fullPath.slice(1);
    files.set(path, await read(path, () => new Promise((resolve, reject) => entry.file(resolve, reject))));
  }
  if (!files.size) throw new Error(`The folder ${upload.name} is empty.`);
  const { zipSync } = await import("fflate");
  return new File([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], `${upload.name}.zip`);
}

async function* filesBelow(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemFileEntry> {
  const reader = folder.createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject)).catch(() =>
      unreadable(folder.fullPath.slice(1)),
    );
  for (let batch = await next(); batch.length; batch = await next()) {
    for (const entry of batch) {
      if (entry.isDirectory) yield* filesBelow(entry as FileSystemDirectoryEntry);
      else yield entry as FileSystemFileEntry;
    }
  }
}

function unreadable(path: string): never {
  throw new Error(`The browser could not read ${path}.`);
}
