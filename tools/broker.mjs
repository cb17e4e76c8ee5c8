// Runs an MQTT broker on loopback, and prints a line once it listens: node tools/broker.mjs PORT [REFUSALS]
// It refuses the first REFUSALS subscriptions.
import { createServer } from "node:http";
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

let refusals = Number(process.argv[3] ?? 0);
const broker = await Aedes.createBroker({
  authorizeSubscribe: (_client, subscription, done) =>
    done(null, refusals-- > 0 ? null : subscription),
});
const server = createServer();
new WebSocketServer({ server }).on("connection", (socket, request) =>
  broker.handle(createWebSocketStream(socket), request),
);
server.listen(Number(process.argv[2]), "127.0.0.1", () => console.log("running"));
