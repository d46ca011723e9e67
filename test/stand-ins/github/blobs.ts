/** The part of Azure Blob Storage that the toolkit's signed URLs use. */
export function blobStore(origin) {
  const blobs = new Map();
  return {
    create(type) {
      const url = `${origin}/blobs/container/${blobs.size}`;
      const blob = { url: `${url}?sig=signed`, type, blocks: new Map(), bytes: Buffer.alloc(0) };
      blobs.set(new URL(url).pathname, blob);
      return blob;
    },
    handle(request, address, body) {
      const blob = blobs.get(address.pathname);
      if (!blob) return { status: 404 };
      if (request.method !== "PUT") {
        return { headers: { "content-type": blob.type, "content-length": blob.bytes.length }, body: blob.bytes };
      }
      const part = address.searchParams.get("comp");
      if (part === "block") blob.blocks.set(address.searchParams.get("blockid"), body);
      else if (part === "appendblock") blob.bytes = Buffer.concat([blob.bytes, body]);
      else if (part === "blocklist") {
        const ids = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)].map((match) => match[1]);
        blob.bytes = Buffer.concat(ids.map((id) => blob.blocks.get(id)));
      } else blob.bytes = body;
      return { status: 201 };
    },
  };
}
