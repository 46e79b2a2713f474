import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, STATUS_CODES, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import serveStatic, { type ServeStaticOptions } from 'serve-static';

async function refuse(response: ServerResponse, status: number, folder: string): Promise<void> {
  if (response.headersSent) return void response.destroy();
  const reason = STATUS_CODES[status];
  const page =
    status === 404 ? await readFile(join(folder, '404.html')).catch(() => reason) : reason;
  response.writeHead(status, { 'content-type': 'text/html;charset=utf-8' }).end(page);
}

/** A plain file server, for this computer alone. Port 0 takes any free port. */
export async function serve(
  folder: string,
  port: number,
  options?: ServeStaticOptions,
): Promise<Server> {
  const sendFile = serveStatic(folder, options);
  const server = createServer((request, response) =>
    sendFile(request, response, (error) => refuse(response, error?.status ?? 404, folder)),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
