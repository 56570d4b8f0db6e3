/** The build gzips each large file, and gzip's checksum catches damage. @param {Response} file */
export const unzip = ({ body }) =>
  new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
