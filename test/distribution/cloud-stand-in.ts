import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

/** Answers, on loopback, the calls that `pulumi policy publish` makes, and keeps what they send. */
export async function serveCloud() {
  const received: { metadata?: any; tarball?: Buffer; completed?: string } = {};
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const call = `${request.method} ${request.url}`;
    const reply = (content: object, status = 200) => response.writeHead(status).end(JSON.stringify(content));
    if (call === "GET /api/user") return reply({ githubLogin: "publisher", organizations: [{ githubLogin: "acme" }] });
    if (call === "POST /api/orgs/acme/policypacks") {
      received.metadata = JSON.parse(String(request.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body));
      return reply({ version: 1, uploadURI: `${url}/upload`, requiredHeaders: {} });
    }
    // Newer CLIs read the pack back.
    if (received.completed && `${call}/complete` === `GET ${received.completed}`) {
      return reply({ ...received.metadata, version: 1 });
    }
    if (call === "PUT /upload") received.tarball = body;
    else if (call.endsWith("/complete")) received.completed = request.url;
    else return reply({ code: 404, message: "Not found" }, 404);
    return reply({});
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { received, env: { PULUMI_BACKEND_URL: url, PULUMI_ACCESS_TOKEN: "stand-in" }, close: () => server.close() };
}
